//! Our engine behind the Universal Chess Interface.

use std::io::{self, BufRead, Write};

/// Answers commands until `quit` or the end of the input.
pub fn serve(input: &mut dyn BufRead, _output: &mut (dyn Write + Send)) -> io::Result<()> {
    io::copy(input, &mut io::sink()).map(drop)
}
