//! How often the judge beats each wrong player, beside a judge that plays at random.

use martini::contest::rng::Rng;

use super::players::{Fallback, Opening, Player, Size, Slip, random_move};
use super::{Outcome, play, play_judge};
use crate::board::Board;
use crate::strategy::Mirror;

/// A way to play wrongly. It draws its details for each game, or is `None` on a board where it is
/// a winning strategy.
type Fault = fn(&Board, &mut Rng) -> Option<Player>;

const FAULTS: [(&str, Fault); 8] = [
    ("wrong side", |_, _| Some(Player::mirror(Opening::WrongSide, Mirror::Point, Fallback::Mend))),
    ("random play", |_, rng| {
        let size = [Size::OneCell, Size::Any, Size::Largest][rng.below(3)];
        Some(Player::random(Opening::Random(size), size))
    }),
    ("smallest centre", |board, _| smallest_centre(board, Fallback::Random)),
    ("axis mirror", |_, rng| axis_mirror(rng, Fallback::Random)),
    ("one slip", |_, rng| one_slip(rng, Fallback::Random)),
    ("smallest centre, mending", |board, _| smallest_centre(board, Fallback::Mend)),
    ("axis mirror, mending", |_, rng| axis_mirror(rng, Fallback::Mend)),
    ("one slip, mending", |_, rng| one_slip(rng, Fallback::Mend)),
];

fn smallest_centre(board: &Board, fallback: Fallback) -> Option<Player> {
    // With K = 3, two even sides make it the right centre, and one leaves no wrap that cannot be
    // mended.
    let even_sides = 2 - board.rows % 2 - board.cols % 2;
    let wins = board.k == 3 && (even_sides == 2 || even_sides == 1 && fallback == Fallback::Mend);
    (!wins).then_some(Player::mirror(Opening::SmallestCentre, Mirror::Point, fallback))
}

fn axis_mirror(rng: &mut Rng, fallback: Fallback) -> Option<Player> {
    let axis = [Mirror::TopBottom, Mirror::LeftRight][rng.below(2)];
    Some(Player::mirror(Opening::Right, axis, fallback))
}

fn one_slip(rng: &mut Rng, fallback: Fallback) -> Option<Player> {
    let slip = [Slip::Random(Size::OneCell), Slip::Random(Size::Any), Slip::OffByOne][rng.below(3)];
    Some(Player::slipping(rng.below(90), slip, fallback))
}

#[derive(Clone, Copy, Default)]
struct Tally {
    games: usize,
    wins: usize,
}

impl Tally {
    fn add(&mut self, outcome: Outcome) {
        self.games += usize::from(outcome != Outcome::NoSlip);
        self.wins += usize::from(outcome == Outcome::JudgeWon);
    }

    /// Rounded down to a tenth, so that 100.0 means every game.
    fn percent(self) -> f64 {
        (1000 * self.wins / self.games) as f64 / 10.0
    }
}

/// The tallies of the judge and of the random judge, over `games` games on each board.
fn tallies(fault: Fault, boards: &[Board], games: usize, rng: &mut Rng) -> [Tally; 2] {
    let [mut judge, mut random_judge] = [Tally::default(); 2];
    for board in boards.iter().flat_map(|board| std::iter::repeat_n(board, games)) {
        let Some(player) = fault(board, rng) else { continue };
        let seed = rng.next_u64();
        judge.add(play_judge(board.clone(), player, seed));
        let at_random = |board: &Board, _: &[_]| random_move(board, Size::Any, rng);
        random_judge.add(play(board.clone(), player, seed, at_random));
    }
    [judge, random_judge]
}

/// Each size with K from 3 to 5.
fn boards(sizes: impl IntoIterator<Item = (usize, usize)>) -> Vec<Board> {
    sizes.into_iter().flat_map(|(n, m)| (3..=5).map(move |k| Board::new(n, m, k))).collect()
}

#[test]
fn beats_each_wrong_player() {
    let (boards, mut rng) = (boards([(8, 8), (8, 9), (9, 9), (11, 14)]), Rng::new(1));
    for (name, fault) in FAULTS {
        let [judge, _] = tallies(fault, &boards, 3, &mut rng);
        assert!(judge.percent() >= 95.0, "{name}: {} of {}", judge.wins, judge.games);
    }
}

#[test]
#[ignore = "slow"]
fn the_manual_has_the_true_win_rates() {
    let every_board = boards((8..=30).flat_map(|n| (n..=30).map(move |m| (n, m))));
    // The fewer the moves, the better a wrong player's chances.
    let smallest_boards = boards([(8, 8), (8, 9), (9, 9)]);
    let mut table = String::new();
    let mut least = 100.0_f64;
    for (name, fault) in FAULTS {
        let mut rng = Rng::new(1);
        let [judge, random_judge] = tallies(fault, &every_board, 1, &mut rng);
        let each_board = smallest_boards.chunks(1).map(|one| tallies(fault, one, 200, &mut rng)[0]);
        let rates = each_board.filter(|tally| tally.games > 0).map(Tally::percent);
        let worst = rates.fold(100.0, f64::min);
        let (games, ours, theirs) = (judge.games, judge.percent(), random_judge.percent());
        table += &format!("| {name} | {games} | {ours:.1}% | {theirs:.1}% | {worst:.1}% |\n");
        least = least.min(ours).min(worst);
    }
    println!("\n| Player | Games | claim-judge | Random judge | claim-judge, worst small board |");
    println!("|---|--:|--:|--:|--:|\n{table}");
    assert!(least >= 95.0);
    let manual = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/claim-judge.md");
    assert!(std::fs::read_to_string(manual).unwrap().contains(&table), "{manual} differs");
}
