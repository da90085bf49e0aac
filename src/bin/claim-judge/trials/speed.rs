//! Whole games on the largest board, with the time of the judge's slowest move.

use std::time::{Duration, Instant};

use super::players::{Fallback, Opening, Player, Size};
use super::{Outcome, play};
use crate::board::Board;
use crate::strategy::{Judge, Mirror};

fn timed_game(board: &Board, player: Player) -> (Outcome, Vec<Duration>) {
    let (mut judge, mut times) = (Judge::new(1), Vec::new());
    let outcome = play(board.clone(), player, 1, |board, answer| {
        let start = Instant::now();
        let piece = judge.reply(board, answer);
        times.push(start.elapsed());
        piece
    });
    (outcome, times)
}

/// Each move counts with the lesser of two timings, since other work on the machine only adds.
fn slowest_move(board: &Board, player: Player, expected: Outcome) -> Duration {
    let [(outcome, first), (_, second)] = [(); 2].map(|()| timed_game(board, player));
    assert_eq!(outcome, expected, "{}x{}, K = {}", board.rows, board.cols, board.k);
    first.into_iter().zip(second).map(|(a, b)| a.min(b)).max().unwrap_or_default()
}

fn play_the_largest_board(boxes: &[usize]) {
    let random = Player::random(Opening::Random(Size::Any), Size::Any);
    let axis = Player::mirror(Opening::Right, Mirror::LeftRight, Fallback::Random);
    let small = Player::mirror(Opening::SmallestCentre, Mirror::Point, Fallback::Random);
    for &k in boxes {
        let board = Board::new(100, 100, k);
        let mut slowest = slowest_move(&board, Player::RIGHT, Outcome::PlayerWon);
        let wrong: &[Player] = match k {
            1..=3 => &[random],
            4..=60 => &[random, axis, small],
            _ => &[random, small],
        };
        for &player in wrong {
            slowest = slowest.max(slowest_move(&board, player, Outcome::JudgeWon));
        }
        println!("100x100, K = {k}: the slowest move took {slowest:.1?}");
    }
}

#[test]
#[ignore = "slow"]
fn plays_the_largest_board_with_small_boxes() {
    play_the_largest_board(&[1, 2, 3, 5, 10]);
}

#[test]
#[ignore = "slow"]
fn plays_the_largest_board_with_large_boxes() {
    play_the_largest_board(&[30, 60, 99, 100]);
}

#[test]
#[ignore = "slow"]
fn solves_the_densest_regions() {
    // A region of 15 cells and a lone cell, so that no mirror helps.
    for (rows, cols) in [(3, 5), (4, 4)] {
        let mut board = Board::new(100, 100, 5);
        let region: Vec<_> = (0..15).map(|i| (i / cols, i % cols)).collect();
        let mut others = board.free().to_vec();
        others.retain(|cell| !region.contains(cell) && *cell != (50, 0));
        board.claim(&others);
        let timings = (0..5).map(|seed| {
            let start = Instant::now();
            let piece = Judge::new(seed).reply(&board, &[]);
            let time = start.elapsed();
            assert_eq!(piece.len(), 14, "the largest winning move leaves two lone cells");
            time
        });
        println!("15 cells in a {rows}x{cols} box took {:.1?}", timings.min().unwrap_or_default());
    }
}
