//! A link as a QR code on paper.

use fast_qr::convert::svg::SvgBuilder;
use fast_qr::{ECL, QRBuilder};
use maud::{Markup, PreEscaped};

/// What 97 by 97 dots hold. On 45 mm of paper, a phone cannot tell more of them apart.
const MOST_BYTES: usize = 858;

pub fn fits(link: &str) -> bool {
    link.len() <= MOST_BYTES
}

pub fn code(link: &str) -> Option<Markup> {
    let dots = QRBuilder::new(Some(link).filter(|link| fits(link))?).ecl(ECL::L).build().ok()?;
    Some(PreEscaped(SvgBuilder::default().to_str(&dots)))
}
