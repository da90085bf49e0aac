//! Grundy values of one small region, and of all that can be left of it.

use crate::cells::{Bounds, Cell, neighbors};

/// A subset of a table's cells: bit `i` stands for `cells[i]`.
pub type Mask = usize;

/// Subsets that differ only in their first six cells share a word, with a bit for each legal piece.
const BLOCK: usize = 64;

pub struct Table {
    cells: Vec<Cell>,
    values: Vec<u8>,
    /// Every subset that is a legal piece.
    pieces: Vec<Mask>,
}

impl Table {
    /// Takes up to 3ⁿ steps for n cells, and a value is at most n.
    pub fn solve(cells: &[Cell], k: usize) -> Self {
        let mut table = Table { cells: cells.to_vec(), values: vec![0], pieces: Vec::new() };
        let adjacent: Vec<Mask> = cells.iter().map(|&cell| table.mask(&neighbors(cell))).collect();
        let mut blocks = vec![0; (1_usize << cells.len()).div_ceil(BLOCK)];
        for set in 1..1 << cells.len() {
            let part = first_component(set, &adjacent);
            let value = if part == set {
                let first = Bounds::at(cells[set.trailing_zeros() as usize]);
                if table.cells(set).fold(first, Bounds::with).fits(k) {
                    blocks[set / BLOCK] |= 1 << (set % BLOCK);
                    table.pieces.push(set);
                }
                least_unreached(set, &blocks, &table.values)
            } else {
                table.values[part] ^ table.values[set ^ part]
            };
            table.values.push(value);
        }
        table
    }

    /// Cells that the table does not cover are left out.
    pub fn mask(&self, cells: &[Cell]) -> Mask {
        self.mask_where(|cell| cells.contains(&cell))
    }

    pub fn mask_where(&self, keep: impl Fn(Cell) -> bool) -> Mask {
        self.cells.iter().enumerate().map(|(i, &cell)| Mask::from(keep(cell)) << i).sum()
    }

    pub fn cells(&self, set: Mask) -> impl Iterator<Item = Cell> {
        self.cells.iter().enumerate().filter(move |(i, _)| set >> i & 1 == 1).map(|(_, &cell)| cell)
    }

    pub fn value(&self, free: Mask) -> u8 {
        self.values[free]
    }

    /// Each legal piece within `free`, and what claiming it xors into the value.
    pub fn moves(&self, free: Mask) -> impl Iterator<Item = (Mask, u8)> {
        let legal = self.pieces.iter().filter(move |&&piece| piece & !free == 0);
        legal.map(move |&piece| (piece, self.values[free] ^ self.values[free ^ piece]))
    }
}

/// The least value that no piece within `set` leaves. Most subsets are not pieces, and a word
/// skips them at once.
fn least_unreached(set: Mask, blocks: &[u64], values: &[u8]) -> u8 {
    let first_cells = (0..BLOCK.ilog2()).filter(|i| set >> i & 1 == 1);
    let within = first_cells.fold(1_u64, |subsets, i| subsets | subsets << (1 << i));
    let (mut reached, mut block) = (0_u32, set / BLOCK);
    loop {
        let mut pieces = blocks[block] & within;
        while pieces != 0 {
            reached |= 1 << values[set ^ (block * BLOCK + pieces.trailing_zeros() as usize)];
            pieces &= pieces - 1;
        }
        if block == 0 {
            return reached.trailing_ones() as u8;
        }
        block = (block - 1) & (set / BLOCK);
    }
}

fn first_component(set: Mask, adjacent: &[Mask]) -> Mask {
    let (mut found, mut visited): (Mask, Mask) = (1 << set.trailing_zeros(), 0);
    while found != visited {
        let next = (found ^ visited).trailing_zeros();
        visited |= 1 << next;
        found |= adjacent[next as usize] & set;
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Board;

    type Answers = &'static [(u8, usize)];

    /// Rows, columns, and for K = 1, 2, ... the Grundy value and the number of winning first moves.
    /// From an independent exhaustive search. One row with K = 2 is Kayles, OEIS A002186.
    #[rustfmt::skip]
    const KNOWN: &[(usize, usize, Answers)] = &[
        (1, 1, &[(1, 1)]),
        (1, 2, &[(0, 0), (2, 1)]),
        (1, 3, &[(1, 3), (3, 1), (3, 2)]),
        (1, 4, &[(0, 0), (1, 1), (4, 1), (4, 2)]),
        (1, 5, &[(1, 5), (4, 1), (1, 2), (5, 2), (5, 3)]),
        (1, 6, &[(0, 0), (3, 3), (6, 1), (6, 2), (6, 2)]),
        (1, 7, &[(1, 7), (2, 3), (3, 4), (7, 2), (7, 3)]),
        (1, 8, &[(0, 0), (1, 1), (2, 3), (3, 2), (8, 2)]),
        (1, 9, &[(1, 9), (4, 1), (1, 4), (2, 2), (3, 3)]),
        (1, 10, &[(0, 0), (2, 7), (6, 1), (8, 2), (2, 2)]),
        (1, 11, &[(1, 11), (6, 7), (7, 8), (9, 2), (11, 3)]),
        (1, 12, &[(0, 0), (4, 1), (4, 7), (7, 6), (12, 2)]),
        (1, 13, &[(1, 13), (1, 5), (5, 8), (6, 6), (7, 7)]),
        (1, 14, &[(0, 0), (2, 5), (8, 1), (5, 6), (6, 6)]),
        (1, 15, &[(1, 15), (7, 5), (1, 4), (4, 6), (5, 7)]),
        (1, 16, &[(0, 0), (1, 5), (10, 3), (3, 2), (4, 6)]),
        (2, 2, &[(0, 0), (4, 1)]),
        (2, 3, &[(0, 0), (6, 1), (6, 6)]),
        (2, 4, &[(0, 0), (2, 1), (8, 5), (8, 18)]),
        (2, 5, &[(0, 0), (3, 1), (3, 6), (10, 14), (10, 43)]),
        (2, 6, &[(0, 0), (6, 3), (12, 5), (12, 18), (12, 38)]),
        (2, 7, &[(0, 0), (4, 3), (6, 6), (14, 10), (14, 43)]),
        (2, 8, &[(0, 0), (2, 5), (4, 9), (7, 18), (16, 30)]),
        (3, 3, &[(1, 9), (2, 5), (9, 32)]),
        (3, 4, &[(0, 0), (4, 1), (12, 28), (12, 142)]),
        (3, 5, &[(1, 15), (3, 1), (15, 26), (15, 144), (15, 765)]),
        (4, 4, &[(0, 0), (8, 5), (16, 1), (16, 1460)]),
    ];

    #[test]
    fn reproduces_the_known_values_of_all_boards_up_to_16_cells() {
        for &(rows, cols, answers) in KNOWN {
            for (k, &expected) in (1..).zip(answers) {
                let table = Table::solve(&Board::new(rows, cols, k).free().to_vec(), k);
                let all = table.mask_where(|_| true);
                let value = table.value(all);
                let winning = table.moves(all).filter(|&(_, change)| change == value).count();
                assert_eq!((value, winning), expected, "{rows}x{cols}, K = {k}");
            }
        }
    }
}
