//! What a workbook says about a worksheet beside its values.

use std::ops::RangeInclusive;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Visibility {
    #[default]
    Visible,
    Hidden,
    /// Excel's menus cannot show it.
    VeryHidden,
}

/// Rows and columns count from 0.
pub(super) struct Merge {
    pub rows: RangeInclusive<usize>,
    pub columns: RangeInclusive<usize>,
}

/// Of one worksheet of an .ods file, which calamine does not report.
#[derive(Default)]
pub(super) struct Layout {
    pub hidden: super::Hidden,
    pub merges: Vec<Merge>,
    /// The row and column of each formula that was saved without its value.
    pub unsaved: Vec<(usize, usize)>,
}
