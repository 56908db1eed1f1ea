//! Which column of a sheet holds what, and what a row then says.

use std::borrow::Cow;

use crate::api::position::{CONVENTION, M, MEMORY, MIN, PILES, RULESET, TAKES, read_ruleset};
use crate::error::{Error, Result, excerpt};
use crate::exercise::{Answer, Given, Part, is_blank};
use crate::request::field::{Field, Shape};
use crate::request::fields::Fields;
use crate::request::raw::Raw;
use crate::sheet::{Header, Row, plain};

const POSITION_FIELDS: [Field; 7] =
    [PILES.listed(), M.listed(), MIN.listed(), TAKES.listed(), CONVENTION.listed(), RULESET, MEMORY];
/// The roles from here on are no cause to refuse a sheet that release 1.0 read.
const FIRST_LATER_FIELD: usize = 5;

const fn mapping(name: &'static str) -> Field {
    Field::new(name, Shape::Text, "The header of the column that holds this, if it has another name.")
}

/// One for each role of a column: the position's fields, then the parts, then `pile` and `take`.
pub const MAPPINGS: [Field; 14] = [
    mapping("piles_column"),
    mapping("m_column"),
    mapping("min_column"),
    mapping("takes_column"),
    mapping("convention_column"),
    mapping("ruleset_column"),
    mapping("memory_column"),
    mapping("status_column"),
    mapping("move_column"),
    mapping("winning_moves_column"),
    mapping("nim_sum_column"),
    mapping("losing_sizes_column"),
    mapping("pile_column"),
    mapping("take_column"),
];
const FIRST_ANSWER: usize = POSITION_FIELDS.len();
const MOVE: usize = FIRST_ANSWER + Part::Move as usize;
const PILE: usize = FIRST_ANSWER + Part::ALL.len();
const TAKE: usize = PILE + 1;

fn role_name(role: usize) -> &'static str {
    MAPPINGS[role].name.trim_end_matches("_column")
}

pub struct Columns {
    pub header: Header,
    of_role: [Option<usize>; MAPPINGS.len()],
}

impl Columns {
    pub fn find(text: &str, query: &Fields<'_>) -> Result<Self> {
        let mapped = MAPPINGS.each_ref().map(|field| query.get(field).map(|raw| plain(raw.source())));
        let answers_mapped = mapped[FIRST_ANSWER..].iter().any(Option::is_some);
        let wanted: [Option<&str>; MAPPINGS.len()] = std::array::from_fn(|role| {
            let name = role_name(role);
            let taken = (role >= FIRST_ANSWER && answers_mapped)
                || mapped.iter().flatten().any(|header| header == name);
            mapped[role].as_deref().or((!taken).then_some(name))
        });
        let header = Header::find(text, |names| {
            let present = |roles: &[Option<&str>]| {
                roles.iter().flatten().filter(|&wanted| names.iter().any(|name| name == wanted)).count()
            };
            let filled = names.iter().filter(|name| !name.is_empty()).count();
            (present(&wanted) > 0).then(|| (present(&wanted[FIRST_ANSWER..]) > 0, present(&wanted), filled))
        })?;

        let mut of_role = [None; MAPPINGS.len()];
        for (role, name) in wanted.into_iter().enumerate() {
            of_role[role] =
                header.as_ref().zip(name).map(|(header, name)| header.column(name)).transpose()?.flatten();
            if let (None, Some(raw)) = (of_role[role], query.get(&MAPPINGS[role])) {
                return Err(Error::invalid(
                    MAPPINGS[role].name,
                    format!("is “{}”, but no column has that header.", excerpt(raw.source())),
                ));
            }
        }
        let columns = Self { header: header.ok_or_else(no_answers)?, of_role };
        columns.check()?;
        Ok(columns)
    }

    fn check(&self) -> Result<()> {
        let unused = (0..self.header.names.len()).filter(|&column| !self.of_role.contains(&Some(column)));
        for column in unused {
            let mut absent =
                (0..FIRST_LATER_FIELD).filter(|&role| self.of_role[role].is_none()).map(role_name);
            if let Some(field) = absent.find(|field| is_typo(&self.header.names[column], field)) {
                return Err(self.header.refuse(column, format!("looks like a misspelling of `{field}`. Correct that header, or rename it if it is something else.")));
            }
        }
        match (self.of_role[MOVE], self.of_role[PILE], self.of_role[TAKE]) {
            (_, Some(pile), None) => Err(self.header.refuse(pile, "is read as the pile of a move, but there is no `take` column. For the sizes, name it `piles`.")),
            (Some(_), _, Some(take)) => {
                Err(self.header.refuse(take, "is read as the take of a move, but there is a `move` column too. For the allowed takes, name it `takes`."))
            }
            _ if Part::ALL.iter().all(|&part| self.of_part(part).is_none()) => Err(no_answers()),
            _ => Ok(()),
        }
    }

    pub fn of_part(&self, part: Part) -> Option<usize> {
        self.of_role[FIRST_ANSWER + part as usize].or(self.of_role[TAKE].filter(|_| part == Part::Move))
    }

    pub fn may_have_rulesets(&self, query: &Fields<'_>) -> bool {
        self.of_role[FIRST_LATER_FIELD].is_some() || query.has(&RULESET)
    }

    pub fn has_piles(&self) -> bool {
        self.of_role[0].is_some()
    }

    /// The row's position fields, completed from the query. None if it has none of its own.
    pub fn own_position<'a>(&self, row: &'a Row, query: &Fields<'a>) -> Option<Fields<'a>> {
        let mut cells: [Option<&str>; FIRST_ANSWER] =
            std::array::from_fn(|role| self.cell(row, role).filter(|text| !is_blank(text)));
        let [_, m, min, takes, _, ruleset, memory] = &mut cells;
        // Beside takes, these columns may be a teacher's own notes.
        let has_takes = m.or(*min).or(*takes).is_some();
        let inherits_takes = query.has(&M) || query.has(&MIN) || query.has(&TAKES);
        ruleset.take_if(|text| {
            (has_takes || inherits_takes) && !matches!(read_ruleset(Raw::Text(text)), Ok(Some(_)))
        });
        let is_nim = |text| matches!(read_ruleset(Raw::Text(text)), Ok(None));
        memory.take_if(|_| ruleset.map_or(has_takes || !query.has(&RULESET), is_nim));

        let [piles, m, min, takes, convention, ruleset, memory] = cells.map(|cell| cell.is_some());
        if cells.iter().all(Option::is_none) {
            return None;
        }
        // A row that states its rules in one way does not inherit another way.
        let (range, any) = (takes || ruleset, has_takes || ruleset);
        let replaced = [piles, m || range, min || range, any, convention, any, memory || any];
        let mut fields = Fields::default();
        for ((field, cell), replaced) in POSITION_FIELDS.iter().zip(cells).zip(replaced) {
            cell.map(Raw::Text)
                .into_iter()
                .chain(query.all(field).filter(|_| !replaced))
                .for_each(|value| fields.push(field, value));
        }
        Some(fields)
    }

    pub fn answer<'a>(&self, row: &'a Row) -> Answer<'a> {
        let mut answer: Answer<'a> = std::array::from_fn(|part| {
            self.cell(row, FIRST_ANSWER + part).map(|cell| Given::Text(cell.into()))
        });
        if let Some(take) = self.cell(row, TAKE) {
            let pile = self.cell(row, PILE).filter(|pile| !is_blank(pile) && !is_blank(take));
            answer[Part::Move as usize] = Some(Given::Text(
                pile.map_or(Cow::Borrowed(take), |pile| format!("pile {pile}, take {take}").into()),
            ));
        }
        answer
    }

    fn cell<'a>(&self, row: &'a Row, role: usize) -> Option<&'a str> {
        self.of_role[role].map(|column| row.text(column))
    }
}

/// Any short header is one typo from `m`, so only its double and its Cyrillic twin count.
fn is_typo(header: &str, field: &str) -> bool {
    if field == M.name {
        matches!(header, "mm" | "м")
    } else {
        header.len() < 32 && strsim::osa_distance(header, field) == 1
    }
}

fn no_answers() -> Error {
    Error::malformed(format!(
        "The sheet has no header with an answer column. Send a CSV file with a column named {}; or name yours in the query, as in status_column=Response 1.",
        Part::NAMES.join(", ")
    ))
}
