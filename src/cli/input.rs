//! A file or standard input, read as UTF-8 in pieces as they arrive.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::arguments::EncodingArgument;
use super::console::Console;
use super::failure::Failure;

/// Small enough that a piece and its answers stay in the processor's cache.
const PIECE: usize = 16 * 1024;
const END_KEYS: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };

/// `bytes` as UTF-8. A byte order mark outranks `encoding`, as it does in a browser.
pub fn decoded(bytes: impl Read, encoding: Option<&'static Encoding>) -> impl Read {
    DecodeReaderBytesBuilder::new().encoding(encoding).bom_override(true).build(bytes)
}

pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

/// The decoder reads again after the end. A terminal would then wait for another Ctrl-D.
struct UntilEnd<R>(Option<R>);

impl<R: Read> Read for UntilEnd<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.as_mut().map_or(Ok(0), |source| source.read(buffer))?;
        if length == 0 && !buffer.is_empty() {
            self.0 = None;
        }
        Ok(length)
    }
}

pub struct Input {
    name: String,
    source: Box<dyn Read>,
    is_typed: bool,
    length: Option<u64>,
    consumed: u64,
    buffer: Vec<u8>,
}

impl Input {
    /// Opens `file`, or standard input for none or `-`. A person at a terminal is told `what` to type.
    pub fn open(
        file: Option<&Path>,
        &EncodingArgument { encoding }: &EncodingArgument,
        what: &str,
        console: &mut Console,
    ) -> Result<Self, Failure> {
        let mut input = Self {
            name: "standard input".to_owned(),
            source: Box::new(decoded(UntilEnd(Some(io::stdin())), encoding)),
            is_typed: false,
            length: None,
            consumed: 0,
            buffer: vec![0; PIECE],
        };
        if let Some(path) = file.filter(|&path| !is_standard(path)) {
            input.name = path.display().to_string();
            let file = File::open(path).map_err(|error| input.failure(error))?;
            input.length = file.metadata().ok().map(|metadata| metadata.len());
            input.source = Box::new(decoded(UntilEnd(Some(file)), encoding));
        } else if io::stdin().is_terminal() {
            input.is_typed = true;
            console.note(&format_args!("{what}; end with {END_KEYS}"));
        }
        Ok(input)
    }

    /// The next piece, or `None` at the end. The output so far is written first, since whoever
    /// sends the input may be waiting for it.
    pub fn next(&mut self, console: &mut Console) -> Result<Option<&[u8]>, Failure> {
        console.flush()?;
        let length = loop {
            let mut read = || self.source.read(&mut self.buffer);
            match if self.is_typed { console.while_typing(read) } else { read() } {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result.map_err(|error| self.failure(error))?,
            }
        };
        self.consumed += length as u64;
        Ok((length > 0).then(|| &self.buffer[..length]))
    }

    /// How much of a file of many pieces has been read. Decoding may make it a rough figure.
    pub fn percent(&self) -> Option<u64> {
        let length = self.length.filter(|&length| length > PIECE as u64)?;
        Some((self.consumed * 100 / length).min(100))
    }

    fn failure(&self, error: io::Error) -> Failure {
        Failure::Read { name: self.name.clone(), error }
    }
}
