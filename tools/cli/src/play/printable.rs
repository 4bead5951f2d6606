//! Players' text must stay text in a terminal.

/// Whether a terminal would obey `c` as a command, or let it turn the rest of a line around.
pub fn is_command(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}' | '\u{2067}')
}
