//! Writes CSV that a spreadsheet opens as UTF-8, and in which it runs nothing.

use std::io::Write;

use crate::buffer::Buffer;
use crate::error::Result;
use crate::numbers::all_digits;
use crate::solve::Lane;

pub struct SheetWriter {
    csv: csv::Writer<Buffer>,
    lane: Lane,
}

impl SheetWriter {
    pub fn new(separator: u8, lane: Lane) -> Result<Self> {
        let mut buffer = Buffer::new(lane);
        buffer.write_all("\u{feff}".as_bytes()).map_err(|_| Buffer::failure(lane))?;
        let csv = csv::WriterBuilder::new()
            .delimiter(separator)
            .terminator(csv::Terminator::CRLF)
            .flexible(true)
            .from_writer(buffer);
        Ok(Self { csv, lane })
    }

    pub fn row<'a>(&mut self, cells: impl IntoIterator<Item = &'a str>) -> Result<()> {
        let mut write = |cell: &str| {
            if would_run(cell) {
                self.csv.write_field(format!("'{cell}"))
            } else {
                self.csv.write_field(cell)
            }
        };
        let written = cells.into_iter().try_for_each(&mut write);
        written.and_then(|()| self.csv.write_record(None::<&str>)).map_err(|_| Buffer::failure(self.lane))
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        self.csv.into_inner().map(Buffer::into_bytes).map_err(|_| Buffer::failure(self.lane))
    }
}

fn would_run(cell: &str) -> bool {
    let text = cell.trim();
    let is_number = |digits: &str| digits.splitn(2, ['.', ',']).all(all_digits);
    let harmless = text == "-" || text.strip_prefix(['+', '-']).is_some_and(is_number);
    (text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) && !harmless)
        || cell.starts_with(['\t', '\r'])
}
