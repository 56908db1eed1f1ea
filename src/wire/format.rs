//! The forms that a reply can have.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Json,
    Text,
    Csv,
    Dot,
    Svg,
    Xlsx,
    Html,
    Page,
    Moodle,
    Gradebook,
}

impl Format {
    pub fn name(self) -> &'static str {
        self.names().0
    }

    pub fn content_type(self) -> &'static str {
        self.names().1
    }

    pub fn media_type(self) -> &'static str {
        self.content_type().trim_end_matches("; charset=utf-8")
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Json => ("json", "application/json"),
            Self::Text => ("text", "text/plain; charset=utf-8"),
            Self::Csv => ("csv", "text/csv; charset=utf-8"),
            Self::Gradebook => ("gradebook", "text/csv; charset=utf-8"),
            Self::Dot => ("dot", "text/vnd.graphviz; charset=utf-8"),
            Self::Svg => ("svg", "image/svg+xml"),
            Self::Xlsx => ("xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
            Self::Html => ("html", "text/html; charset=utf-8"),
            Self::Page => ("page", "text/html; charset=utf-8"),
            Self::Moodle => ("moodle", "application/xml; charset=utf-8"),
        }
    }

    pub fn matches(self, accepted: &str) -> bool {
        match accepted.strip_suffix('*') {
            Some(kind) => kind == "*/" || self.media_type().starts_with(kind),
            None => self.media_type() == accepted,
        }
    }
}
