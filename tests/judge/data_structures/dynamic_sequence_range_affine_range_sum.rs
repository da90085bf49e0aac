use martini::prelude::*;

type Mint = ModInt<998244353>;

fn main() {
    fastout!();
    input! { n: usize, q: usize }
    let apply = |x: Mint, (b, c): (Mint, Mint), len: usize| x * b + c * Mint::from(len);
    let compose = |f: (Mint, Mint), g: (Mint, Mint)| (f.0 * g.0, f.1 * g.0 + g.1);
    let mut treap = Treap::new(Mint::from(0), |x, y| x + y, apply, compose);
    let mut all = treap.build(&read!([Mint; n]));
    for _ in 0..q {
        input! { kind: usize, l: usize }
        let (rest, right) = treap.split(all, if kind < 2 { l + kind } else { read!() });
        let (left, mut middle) = treap.split(rest, l);
        match kind {
            0 => middle = treap.leaf(read!()),
            1 => middle = 0,
            2 => treap.reverse(middle),
            3 => treap.update(middle, (read!(), read!())),
            _ => out!(treap.fold(middle)),
        }
        let rest = treap.merge(left, middle);
        all = treap.merge(rest, right);
    }
}
