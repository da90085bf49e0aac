//! Sets of cells, and the connected pieces in them.

use martini::contest::rng::Rng;

pub const MAX_SIDE: usize = 100;

/// Row and column.
pub type Cell = (usize, usize);

/// Those beyond the top and left edges wrap round to cells that no set contains.
pub fn neighbors((r, c): Cell) -> [Cell; 4] {
    [(r.wrapping_sub(1), c), (r, c.wrapping_sub(1)), (r, c + 1), (r + 1, c)]
}

/// The smallest rectangle round some cells. Both corners belong to it.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub first: Cell,
    pub last: Cell,
}

impl Bounds {
    pub fn at(cell: Cell) -> Self {
        Bounds { first: cell, last: cell }
    }

    pub fn with(self, (r, c): Cell) -> Self {
        let Bounds { first, last } = self;
        Bounds { first: (first.0.min(r), first.1.min(c)), last: (last.0.max(r), last.1.max(c)) }
    }

    pub fn size(self) -> (usize, usize) {
        (self.last.0 - self.first.0 + 1, self.last.1 - self.first.1 + 1)
    }

    pub fn fits(self, k: usize) -> bool {
        let (height, width) = self.size();
        height <= k && width <= k
    }
}

/// A bit a cell, so that a copy is cheap and the order of the cells is fixed.
#[derive(Clone)]
pub struct CellSet([u128; MAX_SIDE]);

impl CellSet {
    pub fn new() -> Self {
        CellSet([0; MAX_SIDE])
    }

    pub fn contains(&self, (r, c): Cell) -> bool {
        r < MAX_SIDE && c < MAX_SIDE && self.0[r] >> c & 1 == 1
    }

    /// Says whether the cell is new.
    pub fn insert(&mut self, (r, c): Cell) -> bool {
        let new = !self.contains((r, c));
        self.0[r] |= 1 << c;
        new
    }

    /// Says whether the cell was there.
    pub fn remove(&mut self, (r, c): Cell) -> bool {
        let present = self.contains((r, c));
        if present {
            self.0[r] ^= 1 << c;
        }
        present
    }

    pub fn to_vec(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (r, mut row) in self.0.iter().copied().enumerate() {
            while row != 0 {
                cells.push((r, row.trailing_zeros() as usize));
                row &= row - 1;
            }
        }
        cells
    }

    /// Removes and returns the cells connected to `start`. Gives up once it has over `limit`.
    pub fn take_component(&mut self, start: Cell, limit: usize) -> Vec<Cell> {
        if !self.remove(start) {
            return Vec::new();
        }
        let mut found = Vec::with_capacity(16);
        found.push(start);
        let mut next = 0;
        while next < found.len() && found.len() <= limit {
            for cell in neighbors(found[next]) {
                if self.remove(cell) {
                    found.push(cell);
                }
            }
            next += 1;
        }
        found
    }

    pub fn components(&self) -> Vec<Vec<Cell>> {
        let mut rest = self.clone();
        let found = self.to_vec().into_iter().map(|cell| rest.take_component(cell, usize::MAX));
        found.filter(|component| !component.is_empty()).collect()
    }

    /// A random connected piece that holds `start` and fits a `k`×`k` box. It grows until
    /// `enough` accepts it or there is no room.
    pub fn grow(
        &self,
        start: Cell,
        k: usize,
        rng: &mut Rng,
        enough: impl Fn(&[Cell]) -> bool,
    ) -> Vec<Cell> {
        let mut unseen = self.clone();
        unseen.remove(start);
        let (mut piece, mut frontier, mut bounds) = (Vec::new(), vec![start], Bounds::at(start));
        while !frontier.is_empty() {
            let cell = frontier.swap_remove(rng.below(frontier.len()));
            if bounds.with(cell).fits(k) {
                bounds = bounds.with(cell);
                piece.push(cell);
                if enough(&piece) {
                    break;
                }
                frontier.extend(neighbors(cell).into_iter().filter(|&next| unseen.remove(next)));
            }
        }
        piece
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = CellSet::new();
        for cell in cells {
            set.insert(cell);
        }
        set
    }
}
