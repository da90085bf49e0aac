//! The ways in which a solution can name a snippet, and its own names beside ours.

use super::*;

/// Each defines `f`, which calls `one` and nothing else of ours.
const WAYS_OF_NAMING: &[&str] = &[
    "use martini::numbers::one::one as f;",
    "use martini::numbers::one::*; fn f() -> usize { one() }",
    "use martini::numbers::one; fn f() -> usize { one::one() }",
    "use martini::numbers; fn f() -> usize { numbers::one::one() }",
    "use martini::numbers::*; fn f() -> usize { let two = one::one(); two }",
    "use martini::*; fn f() -> usize { numbers::one::one() }",
    "use martini::*; use numbers::*; use one::one as f;",
    "use martini::{numbers::{one::{self, one as g}}}; fn f() -> usize { one::one() * g() }",
    "use {martini::numbers::one::one, std::convert::identity}; fn f() -> usize { identity(one()) }",
    "use martini::{numbers::{self as n}, shapes::{}}; pub use n::one::one as f;",
    "use martini as m; use m::numbers as n; use n::one as o; fn f() -> usize { o::one() }",
    "use martini::{self as m}; fn f() -> usize { m::numbers::one::one() }",
    "use martini; fn f() -> usize { martini::numbers::one::one() }",
    "use martini::{self}; fn f() -> usize { self::martini::numbers::one::one() }",
    "fn f() -> usize { use martini; martini::numbers::one::one() }",
    "fn f() -> usize { use martini::numbers::one::one; one() }",
    "use ::martini::numbers::one::one as f;",
    "use::{martini::numbers::one::one, std::convert::identity}; fn f() -> usize { identity(one()) }",
    "fn f() -> usize { return::martini::numbers::one::one(); }",
    "fn f() -> usize { (0..martini::numbers::one::one()).len() }",
    "fn f() -> usize { r#martini /* a */ :: numbers // b\n :: r#one::one() }",
    "fn f() -> usize { format!(\"{}\", martini::numbers::one::one()).len() }",
    "mod a { pub mod b { pub use martini::numbers::one::one; } } use a::b::one as f;",
    "mod p { pub use martini::numbers::*; } use p::*; fn f() -> usize { one::one() }",
    "use martini::numbers; mod a { pub fn f() -> usize { super::numbers::one::one() } } use a::f;",
    "extern crate martini; fn f() -> usize { crate::martini::numbers::one::one() }",
    "extern crate martini; mod a { pub use martini::numbers::one::one; } use a::one as f;",
    "#[macro_use] pub(crate) extern crate martini as m; mod a { pub use m::numbers::one::one; }
     fn f() -> usize { a::one() * ::m::numbers::one::one() }",
    "mod a { extern crate martini as m; pub use m::numbers::one::one; } use a::one as f;",
    "macro_rules! m { () => { martini::numbers::one::one() } }
     mod a { pub fn f() -> usize { m!() } } use a::f;",
    "macro_rules! m { ($t:ident $s:ident) => { martini::$t::$s::$s() } }
     fn f() -> usize { m!(numbers one) }",
    "macro_rules! m { ($($s:ident)*) => { use martini::numbers::{$($s::*),*}; } }
     m!(one); fn f() -> usize { one() }",
    "macro_rules! m { ($c:ident) => { $c::numbers::one::one() } } fn f() -> usize { m!(martini) }",
    "macro_rules! m { ($n:ident $($t:tt)*) => { mod $n { $($t)* } } }
     m!(a pub use martini::numbers::one::one;); use a::one as f;",
    "macro_rules! m { ($i:item) => { $i } }
     m!(mod a { pub use martini::numbers::one::one; }); use a::one as f;",
    "extern crate martini as m; macro_rules! g { () => { m::numbers::one::one() } }
     mod a { pub fn f() -> usize { g!() } } use a::f;",
    "#[cfg(any())] extern crate martini; use martini::numbers::one::one as f;",
    "#[cfg(test)] use martini; fn f() -> usize { martini::numbers::one::one() }",
    "#[cfg(test)] use martini::{self}; fn f() -> usize { martini::numbers::one::one() }",
    "#[cfg(debug_assertions)] use martini as martini; use martini::numbers::one::one as f;",
    "#[cfg(windows)] extern crate martini; #[cfg(unix)] extern crate martini;
     use martini::numbers::one::one as f;",
    "#[cfg(test)] extern crate martini as m; macro_rules! g { () => { 1 } }
     mod a { pub fn f() -> usize { g!() * martini::numbers::one::one() } } use a::f;",
    "mod a { #[cfg(test)] use martini; pub use martini::numbers::one::one; } use a::one as f;",
    "fn f() -> usize { extern crate martini; martini::numbers::one::one() }",
    "fn f() -> usize { extern crate martini as m; m::numbers::one::one() }",
    "fn f() -> usize { #[cfg(test)] extern crate martini; martini::numbers::one::one() }",
    "use martini::prelude::*; fn f() -> usize { one() }",
    "use martini::prelude::one as f;",
    "use martini::prelude; fn f() -> usize { prelude::one() }",
    "use martini::prelude as P; fn f() -> usize { P::one() }",
    "use martini::*; use prelude::*; fn f() -> usize { one() }",
    "fn f() -> usize { martini::prelude::one() }",
    "mod a { use martini::prelude::*; pub fn f() -> usize { one() } } use a::f;",
    "use martini::prelude::*; mod a { pub fn f() -> usize { super::one() } } use a::f;",
];

fn solution_with(way: &str) -> String {
    let allow = if way.contains("::{}") { "#![allow(unused_imports)]" } else { "" };
    format!("{allow}{way}\nfn main() {{ assert_eq!(f(), 1); }}\n")
}

#[test]
fn follows_every_way_of_naming_a_snippet_and_takes_only_that() {
    let folder = notebook();
    for way in WAYS_OF_NAMING {
        assert_eq!(snippets_in(&bundle(&folder, &solution_with(way))), ["one"], "{way}");
    }
}

#[test]
#[ignore = "slow"]
fn every_way_of_naming_a_snippet_compiles_on_every_edition() {
    let folder = notebook();
    for way in WAYS_OF_NAMING {
        let solution = solution_with(way);
        bundle(&folder, &solution);
        // On edition 2015, an import cannot start at a name of its own module.
        let oldest = if way.starts_with("mod a { extern crate") { "2018" } else { "2015" };
        assert_compiles_cleanly_from(oldest, &folder, &solution);
    }
}

#[test]
fn what_uses_nothing_of_ours_passes_through_unchanged() {
    let folder = notebook();
    for solution in [
        "",
        "/* use martini::numbers::one::*; */ fn main() {}",
        "/* /* */ use martini::numbers::one::*; */ // martini::x\n/// martini::y\nfn main() {}",
        "fn main() { print!(\"\\\"martini::numbers::one\"); }",
        r##"fn main() { print!(r#"a "//b" martini::x"#); }"##,
        "fn f<'a>(_: &'a u8) -> char { '\"' } // \"\nconst S: &str = \"martini::x\";",
        "fn main() { let martini = 1; S { martini: ::std::f64::consts::PI, x: martini }; }",
        "fn martini<T>() {} fn main() { martini::<u8>(); x.martini::<u8>(); }",
        "mod martini { pub fn f() {} } fn main() { martini::f(); }",
        "mod martini { pub mod numbers { pub mod one {} } } use martini::numbers::one;",
        "fn main() { enum martini { Dry } martini::Dry; }",
        "use std::collections as martini; type M = martini::BTreeSet<u8>;",
        "use bar::{martini::gin, numbers::one}; fn main() { bar::martini::x(); }",
        "macro_rules! m { ($martini:ty) => { $martini::MAX } } fn main() { let martini = 1; }",
        "fn main() { stringify!(martini::numbers::six; extern crate martini; mod absent;); }",
        "#!/usr/bin/env -S cargo -Zscript ( \"\nfn main() {}",
        "\u{feff}fn main() {\r\n} // end",
    ] {
        assert_eq!(bundle(&folder, solution), solution);
    }
}

#[test]
fn strings_comments_and_locals_stay_as_they_are_beside_a_real_import() {
    let solution = r##"use martini::numbers::one::*;
/* use martini::numbers::two::*; */
fn main() {
    let martini = 1;
    print!("{} {}", martini + one(), r#"a "//b" martini::x"#);
}
"##;
    let folder = notebook();
    let text = bundle(&folder, solution);
    assert!(text.starts_with(solution));
    assert_eq!(snippets_in(&text), ["one"]);
    assert_eq!(output(&folder), r#"2 a "//b" martini::x"#);
}

#[test]
fn the_users_names_and_macros_never_clash_with_ours() {
    let solution = "#![deny(unused)] #![allow(unused_macros)]
        macro_rules! vec { ($($t:tt)*) => { [0; 9] } }
        macro_rules! assert { () => {} }
        mod bundled { pub const A: usize = 10; }
        mod numbers { pub const B: usize = 200; }
        mod martini { pub const C: usize = 3000; }
        mod inner { pub use martini::shapes::point::Point as Ours; }
        struct Point(usize);
        fn one_less() -> usize { 40000 }
        fn main() {
            let (own, ours) = (Point(bundled::A + numbers::B + martini::C), inner::Ours(7));
            print!(\"{} {}\", own.0 + one_less() + ::martini::numbers::two::two(), ours.0);
        }";
    let folder = notebook();
    bundle(&folder, solution);
    assert_eq!(output(&folder), "43212 7");
}

#[test]
fn an_own_module_is_not_mistaken_for_a_topic_of_the_same_name() {
    let solution = "mod a { pub use martini::numbers; }\nmod numbers { pub fn six() -> usize { 6 } }\n\
                    fn main() { print!(\"{}\", numbers::six() + a::numbers::one::one()); }";
    let folder = notebook();
    bundle(&folder, solution);
    assert_eq!(output(&folder), "7");
}
