//! Games of the judge against right and wrong players, all within this process.

mod exactness;
mod players;
mod speed;
mod win_rates;

use martini::contest::rng::Rng;

use crate::board::Board;
use crate::cells::Cell;
use crate::strategy::Judge;
use players::Player;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Outcome {
    JudgeWon,
    PlayerWon,
    /// The game ended before the player's slip, so that it played the right strategy throughout.
    NoSlip,
}

fn play(
    mut board: Board,
    mut player: Player,
    seed: u64,
    mut judge: impl FnMut(&Board, &[Cell]) -> Vec<Cell>,
) -> Outcome {
    let mut rng = Rng::new(!seed);
    let mut answer = player.open(&board, &mut rng).unwrap_or_default();
    loop {
        board.claim(&answer);
        if board.is_full() {
            return if player.slip.is_some() { Outcome::NoSlip } else { Outcome::PlayerWon };
        }
        let piece = judge(&board, &answer);
        assert_eq!(board.check(&piece), Ok(()), "the judge's move {piece:?}, seed {seed}");
        board.claim(&piece);
        if board.is_full() {
            return Outcome::JudgeWon;
        }
        answer = player.answer(&board, &piece, &mut rng);
        if !board.allows(&answer) {
            return Outcome::JudgeWon;
        }
    }
}

fn play_judge(board: Board, player: Player, seed: u64) -> Outcome {
    let mut judge = Judge::new(seed);
    play(board, player, seed, |board, answer| judge.reply(board, answer))
}
