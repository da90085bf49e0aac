//! Works out each example in the stories of search and of the puzzles, and finds it in the text.

#[rustfmt::skip] // it keeps the narrow format of src/
#[path = "../../src/puzzles/testing.rs"]
pub mod pentominoes;

use martini::prelude::*;
use std::collections::BTreeSet;

const STORIES: [&str; 2] = [
    include_str!("../../content/games/search.tex"),
    include_str!("../../content/games/puzzles.tex"),
];

#[track_caller]
pub fn says(words: &str) {
    let text = Vec::from_iter(STORIES.iter().flat_map(|file| file.split_whitespace())).join(" ");
    assert!(text.contains(words), "no story says: {words}");
}

fn with_commas(n: u64) -> String {
    if n < 1000 { n.to_string() } else { format!("{},{:03}", with_commas(n / 1000), n % 1000) }
}

fn reachable<S: Ord + Clone>(start: S, moves: impl Fn(&S) -> Vec<S>) -> Vec<S> {
    let (mut seen, mut order, mut i) = (BTreeSet::from([start.clone()]), vec![start], 0);
    while let Some(state) = order.get(i) {
        order.extend(moves(state).into_iter().filter(|next| seen.insert(next.clone())));
        i += 1;
    }
    order
}

fn permutations(n: usize) -> Vec<Vec<usize>> {
    let mut order = Vec::from_iter(0..n);
    let mut all = vec![order.clone()];
    while next_permutation(&mut order) {
        all.push(order.clone());
    }
    all
}

#[test]
fn small_connect_four_is_a_draw() {
    let game = ConnectFour { width: 5, height: 4 };
    assert_eq!(negamax(&[0, 0], |s| game.moves(s), |s| game.score(s)).0, 0);
    says("On 5 columns of 4, best play is a draw");
}

#[test]
fn greed_fails_with_coins() {
    let (greedy, patient) = (3 - coin_row(&[9, 1, 2]).0, 2 - coin_row(&[3, 9, 1]).0);
    says(&format!(
        "from 3, 9, 1, 2 the 3 uncovers the 9 and loses by {}, while the 2 wins by {patient}.",
        -greedy
    ));
    says("With an even number of coins the first player never loses");
    says("a peak $b$ between $a$ and $c$ acts as one coin, worth $a - b + c$");
    let lead = |row: &[i64]| {
        let ends = |&(l, r): &(usize, usize)| match l < r {
            true => vec![(row[l], (l + 1, r), false), (row[r - 1], (l, r - 1), false)],
            false => vec![],
        };
        score_game((0, row.len()), ends)[&(0, row.len())].0
    };
    let mut rng = Rng::new(1);
    for _ in 0..300 {
        let row = Vec::from_iter((0..3 + rng.below(6)).map(|_| rng.range(0, 9)));
        assert!(row.len() % 2 == 1 || lead(&row) >= 0);
        for (i, w) in row.windows(3).enumerate().filter(|(_, w)| w[1] >= w[0].max(w[2])) {
            assert_eq!(
                lead(&[&row[..i], &[w[0] - w[1] + w[2]], &row[i + 3..]].concat()),
                lead(&row)
            );
        }
    }
}

#[test]
fn the_finger_game_is_unfair() {
    let won = |total: i32| (total * (1 - total % 2 * 2)) as f64;
    let payoff = [1, 2].map(|mine| vec![won(mine + 1), won(mine + 2)]);
    let (value, _, theirs) = matrix_game(&payoff);
    assert!(payoff.iter().all(|p| (p[0] * theirs[0] + p[1] * theirs[1] - value).abs() < 1e-9));
    says(&format!(
        "one finger {:.0} times in 12, at random, takes $1/{:.0}$",
        12.0 * theirs[0],
        -1.0 / value
    ));
}

#[test]
fn asking_is_best_for_suitors_and_worst_for_hosts() {
    says("this is the best for every suitor, and the worst for every host");
    let (mut rng, orders) = (Rng::new(1), permutations(4));
    let place = |list: &[usize], x: usize| list.iter().position(|&y| y == x).unwrap();
    for _ in 0..200 {
        let [a, b] = [(); 2].map(|_| [(); 4].map(|_| orders[rng.below(24)].clone()));
        let ours = Vec::from_iter(stable_marriage(&a, &b).into_iter().flatten());
        let suitor_rank = |host: &[usize], s: usize| place(&a[s], host[s]);
        let host_rank = |host: &[usize], h: usize| place(&b[h], place(host, h));
        for other in &orders {
            let content = |(s, h): (usize, usize)| {
                place(&a[s], h) >= suitor_rank(other, s) || place(&b[h], s) >= host_rank(other, h)
            };
            if (0..16).map(|i| (i / 4, i % 4)).all(content) {
                assert!((0..4).all(|s| suitor_rank(&ours, s) <= suitor_rank(other, s)));
                assert!((0..4).all(|h| host_rank(&ours, h) >= host_rank(other, h)));
            }
        }
    }
}

#[test]
fn queens_and_rebels_are_counted() {
    says(&format!("There are {} ways", count_queens(8)));
    says("one of 41 rebels");
    says(&format!("every third would die. He stood in place {},", josephus(41, 3) + 1));
}

#[test]
fn everyone_meets_at_the_long_table() {
    says("one stays put, and all the others move one chair round");
    for n in [2, 4, 6, 12] {
        let (mut chairs, mut met) = (Vec::from_iter(0..n), BTreeSet::new());
        for _ in 1..n {
            assert!((0..n).all(|i| met.insert((chairs[i], chairs[n - 1 - i]))));
            chairs[1..].rotate_left(1);
        }
        assert!(chairs.is_sorted() && met.len() == n * (n - 1));
    }
}

#[test]
#[ignore = "slow"]
fn the_pentominoes_are_counted() {
    let rows = pentominoes::pentomino_rows(10, 6);
    says(&format!("each of the {} ways to lay", with_commas(rows.len() as u64)));
    // Of a tiling's four copies, one has its X in the top left quarter: no X is on a midline.
    let x = 60 + pentominoes::PENTOMINOES.iter().position(|piece| piece.0 == 'X').unwrap();
    let kept = |row: &Vec<usize>| row[5] != x || row[2] / 6 < 5 && row[2] % 6 < 3;
    let count = count_exact_covers(72, &Vec::from_iter(rows.into_iter().filter(kept)));
    says(&format!("in {} ways, or {} with", with_commas(count), with_commas(4 * count)));
}

#[test]
fn half_of_the_trays_are_out_of_reach() {
    says("Exactly half of all positions are out of reach");
    for width in [2, 3] {
        assert_eq!(permutations(6).iter().filter(|t| sliding_solvable(t, width)).count(), 360);
    }
}

#[test]
fn the_towers_take_as_long_as_is_told() {
    let moves = |discs, pegs| frame_stewart(discs, pegs).unwrap();
    says(&format!("some {:.0} billion years", moves(64, 3) as f64 / 86400.0 / 365.2425 / 1e9));
    says(&format!(
        "8 cheeses among four stools in {} moves, where three stools would take {}.",
        moves(8, 4),
        moves(8, 3)
    ));
    says(&format!("in {} moves, or about five hours", with_commas(moves(64, 4))));
    assert_eq!((moves(64, 4) + 1800) / 3600, 5);
}

#[test]
fn a_quarter_of_the_lights_patterns_can_be_cleared() {
    let mut basis: Vec<u32> = vec![];
    for cell in 0..25usize {
        let near = |i: &usize| (i / 5).abs_diff(cell / 5) + (i % 5).abs_diff(cell % 5) < 2;
        let flips: u32 = (0..25).filter(near).map(|i| 1 << i).sum();
        let rest = basis.iter().fold(flips, |rest, b| rest.min(rest ^ b));
        basis.extend((rest > 0).then_some(rest));
    }
    says(&format!("one pattern in {} can be cleared", 1 << (25 - basis.len())));
}

#[test]
fn the_chinese_rings_follow_the_gray_code() {
    let moves = |&on: &u64| {
        let rings = [0, on.trailing_zeros() + 1].into_iter().filter(|&ring| ring < 9);
        rings.map(|ring| on ^ 1 << ring).collect()
    };
    let path = reachable(0, moves);
    assert_eq!(path, Vec::from_iter((0..512).map(gray)));
    says(&format!("9 rings come off in {} moves", path.iter().position(|&on| on == 511).unwrap()));
}

#[test]
fn overlapping_codes_save_presses() {
    let keys = [de_bruijn(10, 4), vec![0; 3]].concat();
    let codes = BTreeSet::from_iter(keys.windows(4)).len() as u64;
    says(&format!("would take {} presses", with_commas(4 * codes)));
    says(&format!("{} will do", with_commas(keys.len() as u64)));
}

#[test]
fn dice_are_counted() {
    let die = |f: &Vec<usize>| Die {
        top: f[0],
        south: f[1],
        east: f[2],
        west: f[3],
        north: f[4],
        bottom: f[5],
    };
    let least = |die: Die<usize>| die.orientations().into_iter().min().unwrap();
    let kinds = BTreeSet::from_iter(permutations(6).iter().map(die).map(least));
    let usual =
        Vec::from_iter(kinds.iter().filter(|d| d.top + d.bottom == 5 && d.east + d.west == 5));
    let d = *usual[0];
    assert_eq!(least(Die { east: d.west, west: d.east, ..d }), *usual[1]);
    says(&format!("can lie in {} ways", BTreeSet::from_iter(d.orientations()).len()));
    says(&format!("{} different ways to number a cube. In {} of them", kinds.len(), usual.len()));
    let rolls = |&(x, y, die): &(i32, i32, Die<usize>)| {
        let next = [(x, y + 1, 'N'), (x + 1, y, 'E'), (x, y - 1, 'S'), (x - 1, y, 'W')];
        let on_board = next.into_iter().filter(|s| (0..8).contains(&s.0) && (0..8).contains(&s.1));
        on_board.map(|(x, y, way)| (x, y, die.roll(way))).collect()
    };
    let home = reachable((0, 0, d), rolls).iter().filter(|s| (s.0, s.1) == (0, 0)).count();
    says(&format!("in only {home} of its ways"));
}

#[test]
#[ignore = "slow"]
fn the_rarer_kind_of_poker_hand_wins() {
    let deck =
        Vec::from_iter((2..15).flat_map(|rank| "SHDC".chars().map(move |suit| (rank, suit))));
    let (mut counts, mut strengths) = ([0; 9], FastSet::default());
    let mut hand = 0b11111u64;
    while hand < 1 << 52 {
        let mut rest = hand;
        let value = poker_value([(); 5].map(|_| {
            let card = deck[rest.trailing_zeros() as usize];
            rest &= rest - 1;
            card
        }));
        counts[value.0 as usize] += 1;
        strengths.insert(value);
        hand = next_same_popcount(hand).unwrap();
    }
    assert!(counts.is_sorted_by(|a, b| a > b));
    let of = |kind: PokerKind| with_commas(counts[kind as usize]);
    says(&format!(
        "Of the {} hands, {} are flushes and {} are straights, not counting the {} that",
        with_commas(counts.iter().sum()),
        of(PokerKind::Flush),
        of(PokerKind::Straight),
        of(PokerKind::StraightFlush)
    ));
    says(&format!("just {} different strengths", with_commas(strengths.len() as u64)));
}

#[test]
fn the_thirteenth_favours_friday() {
    let months = Vec::from_iter((3..13).map(|month| days_in_month(2001, month).to_string()));
    assert_eq!(months[..5], months[5..]);
    says(&format!("the months run {} and then again", months[..5].join(", ")));
    assert_eq!((day_number(2400, 1, 1) - day_number(2000, 1, 1)) % 7, 0);
    let mut counts = [0; 7];
    (0..4800).for_each(|i| counts[weekday(day_number(2000 + i / 12, 1 + i % 12, 13))] += 1);
    assert!((0..7).all(|day| day == 4 || counts[day] < counts[4]));
    says(&format!("{} times in 4,800", counts[4]));
}
