//! Pictures, text tables and handouts.

pub mod answer_file;
mod arrows;
pub mod chart;
pub mod dot;
pub mod handout;
mod layout;
pub mod number_line;
pub mod paper;
mod picture;
pub mod qr;
mod shapes;
pub mod svg;

pub use picture::Picture;
