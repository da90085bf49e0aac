//! The games whose result is certain.

use std::collections::HashMap;

use martini::contest::rng::Rng;

use super::players::{Fallback, Opening, Player, Size, random_move};
use super::{Outcome, play_judge};
use crate::board::Board;
use crate::cells::Cell;
use crate::strategy::{Judge, Mirror};

/// Every size up to 7×7 and a few others, each with a seed.
fn boards() -> impl Iterator<Item = (Board, u64)> {
    let small = (1..=7).flat_map(|n| (1..=7).map(move |m| (n, m)));
    let sizes = small.chain([(1, 100), (100, 2), (12, 15)]);
    sizes.flat_map(|(n, m)| [1, 2, 3, 4, 6, 1000].map(|k| Board::new(n, m, k))).zip(0..)
}

#[test]
fn never_beats_the_right_strategy() {
    for (board, seed) in boards() {
        assert_eq!(play_judge(board, Player::RIGHT, seed), Outcome::PlayerWon, "seed {seed}");
    }
}

#[test]
fn always_beats_the_wrong_side() {
    let mirroring = Player::mirror(Opening::WrongSide, Mirror::Point, Fallback::Mend);
    for (board, seed) in boards() {
        for player in [mirroring, Player::random(Opening::WrongSide, Size::Any)] {
            assert_eq!(play_judge(board.clone(), player, seed), Outcome::JudgeWon, "seed {seed}");
        }
    }
}

#[test]
fn takes_over_the_mirror_on_a_board_too_large_to_solve() {
    let centre = Player::RIGHT.open(&Board::new(20, 21, 3), &mut Rng::new(0)).unwrap();
    // The second cell is the image of the first; the last two have none.
    let board = Board::new(20, 21, 3).after(&centre).after(&[(0, 0), (19, 20), (5, 6), (5, 7)]);
    assert_eq!(Judge::new(0).reply(&board, &[]), [(14, 13), (14, 14)]);
}

#[test]
fn wraps_round_a_centre_that_is_too_small() {
    for (n, m, k) in [(9, 9, 3), (10, 10, 4), (30, 29, 5), (100, 100, 60)] {
        let player = Player::mirror(Opening::SmallestCentre, Mirror::Point, Fallback::Insist);
        let centre = player.open(&Board::new(n, m, k), &mut Rng::new(0)).unwrap();
        let board = Board::new(n, m, k).after(&centre);
        let piece = Judge::new(0).reply(&board, &centre);
        assert!(board.allows(&piece));
        assert!(piece.iter().any(|&(r, c)| piece.contains(&(n - 1 - r, m - 1 - c))), "{piece:?}");
    }
}

/// Win or loss by the rules alone, with no Grundy values. Bit `i` of a set is `cells[i]`.
struct Search {
    cells: Vec<Cell>,
    pieces: Vec<u32>,
    known: HashMap<u32, bool>,
}

impl Search {
    fn new(board: &Board) -> Self {
        let cells = board.free().to_vec();
        let mut search = Search { cells, pieces: Vec::new(), known: HashMap::new() };
        let sets = 0..1 << search.cells.len();
        search.pieces = sets.filter(|&set| board.allows(&search.piece(set))).collect();
        search
    }

    fn piece(&self, set: u32) -> Vec<Cell> {
        (0..self.cells.len()).filter(|i| set >> i & 1 == 1).map(|i| self.cells[i]).collect()
    }

    fn free(&self, board: &Board) -> u32 {
        self.cells.iter().zip(0..).map(|(&cell, i)| u32::from(board.is_free(cell)) << i).sum()
    }

    fn mover_wins(&mut self, free: u32) -> bool {
        if let Some(&wins) = self.known.get(&free) {
            return wins;
        }
        let wins = (0..self.pieces.len()).any(|i| {
            let piece = self.pieces[i];
            piece & !free == 0 && !self.mover_wins(free ^ piece)
        });
        self.known.insert(free, wins);
        wins
    }
}

#[test]
fn finds_a_winning_move_wherever_a_small_board_has_one() {
    let mut rng = Rng::new(1);
    for (n, m, k) in [(1, 16, 3), (2, 8, 2), (2, 6, 4), (3, 4, 3), (3, 5, 2), (4, 4, 3)] {
        let mut search = Search::new(&Board::new(n, m, k));
        let mut won_positions = 0;
        for seed in 0..if cfg!(debug_assertions) { 4 } else { 12 } {
            let (mut board, mut judge) = (Board::new(n, m, k), Judge::new(seed));
            while !board.is_full() {
                let wins = search.mover_wins(search.free(&board));
                let after = board.after(&judge.reply(&board, &[]));
                let kept = !search.mover_wins(search.free(&after));
                assert_eq!(kept, wins, "{n}x{m}, K = {k}, free {:?}", board.free().to_vec());
                won_positions += usize::from(wins);
                board.claim(&random_move(&board, Size::OneCell, &mut rng));
            }
        }
        assert!(won_positions > 0);
    }
}

#[test]
fn the_smallest_centre_wins_on_3x4_with_a_box_of_3() {
    let board = Board::new(3, 4, 3).after(&[(1, 1), (1, 2)]);
    let mut search = Search::new(&board);
    assert!(!search.mover_wins(search.free(&board)));
}

/// A larger board adds only pieces that are too far from the centre to meet their image.
#[test]
fn with_a_box_of_3_every_wrap_round_a_centre_of_two_cells_can_be_mended() {
    let start = Board::new(8, 9, 3).after(&[(3, 4), (4, 4)]);
    let mut wraps = 0;
    for (top, left) in (0..6).flat_map(|top| (0..7).map(move |left| (top, left))) {
        for set in 0..1 << 9 {
            let cells = (0..9).filter(|i| set >> i & 1 == 1).map(|i| (top + i / 3, left + i % 3));
            let piece: Vec<Cell> = cells.collect();
            if start.allows(&piece) {
                let after = start.after(&piece);
                let flaws = Mirror::Point.flaws(&after);
                assert!(after.allows(&flaws), "{piece:?}");
                wraps += usize::from(flaws.len() < piece.len());
            }
        }
    }
    assert!(wraps > 0);
}
