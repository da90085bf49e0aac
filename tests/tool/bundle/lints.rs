//! The solution's lint attributes.

use super::*;

#[test]
fn the_lints_that_the_user_denies_do_not_reach_the_snippets() {
    let solution = "#![deny(dead_code, clippy::all, unreachable_pub)]\n\
                    fn main() { martini::shapes::left::left(); }";
    let folder = notebook();
    bundle(&folder, solution);
    assert_compiles_cleanly(&folder, solution);
}

#[test]
fn no_lint_attribute_breaks_a_bundle() {
    let folder = notebook();
    folder.write("b.rs", "//! B.\n\n/// One.\npub fn f() { martini::shapes::left::left(); }\n");
    for attribute in [
        "forbid(unused_imports)",
        "forbid(unused)",
        "forbid(warnings)",
        "forbid(unsafe_code)",
        "forbid(unsafe_code, dead_code, missing_debug_implementations)",
        "cfg_attr(all(), forbid(unused_imports), deny(missing_copy_implementations))",
        "deny(missing_docs)",
        "warn(missing_docs, unreachable_pub, unused_qualifications)",
    ] {
        let solution = format!(
            "#![{attribute}]\n//! A.\nuse martini::numbers::one::one;\npub mod b;\n\
             #[forbid(unused_imports)] mod c {{ pub(crate) use martini::numbers::two::two; }}\n\
             fn main() {{ b::f(); c::two(); one(); }}"
        );
        bundle(&folder, &solution);
        assert_compiles_cleanly(&folder, &solution);
    }
}

#[test]
fn what_the_solution_forbids_is_still_an_error_in_its_own_code() {
    let folder = notebook();
    bundle(&folder, "#![forbid(while_true)] fn main() { while true { martini::prelude::one(); } }");
    let run = folder.compile("out.rs", "2021", &["--emit=metadata", "-A", "warnings"]);
    assert_mentions(&run.failure(1), &["out.rs:1:36", "while_true"]);
}

#[test]
#[ignore = "slow"]
fn a_solution_that_forbids_unsafe_code_gets_the_portable_path() {
    let folder = Folder::empty();
    for (attribute, has_avx2) in [
        ("forbid(unsafe_code)", false),
        ("forbid(dead_code, unsafe_code)", false),
        ("cfg_attr(all(), forbid(unsafe_code))", false),
        ("deny(unsafe_code)", true),
        ("forbid(dead_code)", true),
    ] {
        let solution = format!(
            "#![{attribute}]\nuse martini::prelude::*;\n\
             fn main() {{ print!(\"{{}}\", mat_pow(&vec![vec![1; 9]; 9], 3, 99)[0][0]); }}"
        );
        assert_eq!(bundle(&folder, &solution).contains("unsafe{"), has_avx2, "{attribute}");
        assert_compiles_cleanly(&folder, &solution);
        assert_eq!(output(&folder), "81");
    }
}
