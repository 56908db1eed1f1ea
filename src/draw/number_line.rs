//! The sizes of one pile in a row, with their values.

use std::io::{self, Write};

use crate::game::Period;
use crate::solve::SizeRange;

const LINE_WIDTH: usize = 72;

pub fn text(rules: &str, table: &SizeRange, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "Rules: {rules}")?;
    match table.period {
        Some(Period { start, length }) => writeln!(out, "Period: {length}, from size {start}")?,
        None => writeln!(out, "Period: none proven")?,
    }
    writeln!(out, "A size in brackets loses for the player to move.")?;

    // No value is larger than its size, so the last size sets the width.
    let width = (table.from + table.values.len() as u64 - 1).to_string().len() + 2;
    let per_line = LINE_WIDTH / width;
    for (values, first) in table.values.chunks(per_line).zip((table.from..).step_by(per_line)) {
        let (mut sizes, mut labels) = (String::new(), String::new());
        for (size, value) in (first..).zip(values) {
            let marked = if table.losing.binary_search(&size).is_ok() {
                format!("[{size}]")
            } else {
                format!("{size} ")
            };
            sizes += &format!("{marked:>width$}");
            labels += &format!("{:>width$}", format!("{} ", value.0));
        }
        writeln!(out, "\nsize   {}\ngrundy {}", sizes.trim_end(), labels.trim_end())?;
    }
    Ok(())
}
