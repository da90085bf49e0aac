//! The limits of docs/limits.md on files, streams and output.

use crate::common::{Folder, MARTINI, Run, assert_mentions, rustc, snippet};
use std::fs::File;

fn checkout() -> Folder {
    Folder::checkout(&[("t/a", &snippet("pub fn f() {}"))])
}

fn zeros(folder: &Folder, name: &str, length: u64) {
    File::create(folder.join(name)).unwrap().set_len(length).unwrap();
}

#[test]
fn a_config_may_be_as_large_as_its_limit_and_no_larger() {
    let folder = checkout();
    folder.write("a.ini", format!("#{}", "x".repeat((1 << 20) - 1)));
    folder.martini(&["tex", "out", "--config", "a.ini"]).success();
    folder.append("a.ini", "x");
    let run = folder.martini(&["tex", "out", "--config", "a.ini"]);
    assert_mentions(&run.failure(1), &["a.ini: ", "limit of 1 MiB"]);
}

#[cfg(unix)]
#[test]
fn an_endless_stream_is_refused() {
    let folder = checkout();
    folder.write("a.ini", "\nlogo = /dev/zero");
    for (arguments, parts) in [
        (&["hash", "/dev/zero"][..], ["/dev/zero: ", "64 MiB"]),
        (&["tex", "out", "--config", "/dev/zero"], ["/dev/zero: ", "1 MiB"]),
        (&["tex", "out", "--config", "a.ini"], ["a.ini:2: the logo", "64 MiB"]),
    ] {
        assert_mentions(&folder.martini(arguments).failure(1), &parts);
    }
    let run = Run::of(folder.command("sh").args(["-c", "\"$0\" hash < /dev/zero", MARTINI]), "");
    assert_mentions(&run.failure(1), &["standard input: ", "64 MiB"]);
}

#[test]
#[ignore = "slow"]
fn the_sources_are_limited_in_size_and_number() {
    let folder = checkout();
    zeros(&folder, "content/huge", (64 << 20) + 1);
    assert_mentions(&folder.martini(&["tex", "out"]).failure(1), &["content/huge: ", "64 MiB"]);
    for name in ["huge", "1", "2", "3"] {
        zeros(&folder, &format!("content/{name}"), 64 << 20);
    }
    assert_mentions(&folder.martini(&["tex", "out"]).failure(1), &["256 MiB"]);

    let folder = checkout();
    (0..20_000).for_each(|number| zeros(&folder, &format!("content/{number}"), 0));
    assert_mentions(&folder.martini(&["list"]).failure(1), &["content: ", "20000 files"]);
}

#[cfg(unix)]
#[test]
fn links_among_the_sources_are_followed_unless_they_loop() {
    let folder = checkout();
    let link = |target, name| std::os::unix::fs::symlink(target, folder.join(name)).unwrap();
    folder.write("pictures/a.txt", "a");
    link("../pictures", "content/one");
    link("../pictures", "content/two");
    folder.martini(&["tex", "out"]).success();
    assert_eq!(folder.read("out/content/two/a.txt"), "a");
    link("../content", "pictures/back");
    assert_mentions(&folder.martini(&["list"]).failure(1), &["/back: this link leads to a folder"]);
}

#[cfg(unix)]
#[test]
fn a_named_pipe_among_the_sources_is_not_waited_for() {
    let folder = checkout();
    Run::of(folder.command("mkfifo").arg("content/pipe"), "").success();
    let error = folder.martini(&["tex", "out"]).failure(1);
    assert_mentions(&error, &["content/pipe: this is not a regular file"]);
}

#[test]
fn a_test_that_prints_in_a_loop_is_stopped() {
    let code = "pub fn f() {}\n\n#[cfg(test)]\nmod tests {\n  #[test]\n  fn chatty() {\n    \
                let line = \"x\".repeat(9999);\n    loop { println!(\"{line}\") }\n  }\n}";
    let folder = Folder::checkout(&[("t/a", &snippet(code))]);
    let run = Run::of(folder.command(MARTINI).args(["check", "--rustc"]).arg(rustc()), "");
    assert_mentions(&run.stdout, &["chatty printed more than 16 MiB"]);
    assert!(run.failure(1).len() < 100_000);
}
