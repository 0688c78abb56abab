//! Requests and answers, from bytes and to bytes.

use std::io::{self, Read};

/// In bytes. A browser sends every cookie that any program on this computer has given it.
const LONGEST_HEAD: usize = 1 << 16;
/// In bytes.
const LONGEST_BODY: usize = 1 << 18;

/// What a browser asks.
pub struct Request {
    /// Such as `GET`.
    pub method: String,
    /// Such as `/nim?P0=0`.
    pub address: String,
    headers: Vec<(String, String)>,
    /// As many bytes as `Content-Length` announced.
    pub body: Vec<u8>,
}

impl Request {
    /// The value of a header, whatever the capitals in its name.
    pub fn header(&self, name: &str) -> Option<&str> {
        let mut headers = self.headers.iter();
        let (_, value) = headers.find(|(other, _)| other.eq_ignore_ascii_case(name))?;
        Some(value)
    }

    /// `None` if it is malformed, cut short or too long.
    pub(crate) fn read(input: &mut impl Read) -> io::Result<Option<Self>> {
        let (mut bytes, mut length) = (vec![0; LONGEST_HEAD], 0);
        loop {
            let more = input.read(&mut bytes[length..])?;
            length += more;
            let mut headers = [httparse::EMPTY_HEADER; 100];
            let mut head = httparse::Request::new(&mut headers);
            match head.parse(&bytes[..length]) {
                Ok(httparse::Status::Partial) if more > 0 && length < LONGEST_HEAD => {}
                Ok(httparse::Status::Complete(end)) => {
                    return Self::with_body(&head, bytes[end..length].chain(input));
                }
                _ => return Ok(None),
            }
        }
    }

    fn with_body(head: &httparse::Request, rest: impl Read) -> io::Result<Option<Self>> {
        let owned = |header: &httparse::Header| {
            let value = String::from_utf8_lossy(header.value);
            (header.name.to_owned(), value.into_owned())
        };
        let mut request = Self {
            method: head.method.unwrap_or_default().to_owned(),
            address: head.path.unwrap_or_default().to_owned(),
            headers: head.headers.iter().map(owned).collect(),
            body: Vec::new(),
        };
        let announced = request.header("Content-Length").map_or(Ok(0), str::parse);
        let Ok(length @ ..=LONGEST_BODY) = announced else {
            return Ok(None);
        };
        let found = rest.take(length as u64).read_to_end(&mut request.body)?;
        Ok((found == length).then_some(request))
    }
}

/// What the server sends back.
pub struct Answer {
    /// Such as 200, for success.
    pub status: u16,
    /// Names and values. The length of the body is added to them.
    pub headers: Vec<(&'static str, &'static str)>,
    /// It is left out of the answer to a `HEAD` request.
    pub body: Vec<u8>,
}

impl Answer {
    pub(crate) fn refusal() -> Self {
        Self {
            status: 400,
            headers: vec![("Content-Type", "text/plain")],
            body: b"This request is too long, or is not one that a browser would send.\n".to_vec(),
        }
    }

    pub(crate) fn into_bytes(self, with_body: bool) -> Vec<u8> {
        let mut head = format!("HTTP/1.0 {} \r\nConnection: close\r\n", self.status);
        for (name, value) in self.headers {
            head += &format!("{name}: {value}\r\n");
        }
        head += &format!("Content-Length: {}\r\n\r\n", self.body.len());
        [head.as_bytes(), if with_body { &self.body } else { &[] }].concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_body_is_as_long_as_was_announced() {
        let read = |length: &str| {
            let start = format!("POST /run HTTP/1.1\r\ncontent-length: {length}\r\n\r\nab");
            Request::read(&mut start.as_bytes().chain(&b"cde"[..])).unwrap()
        };
        let request = read("4").unwrap();
        assert_eq!((&*request.method, &*request.address), ("POST", "/run"));
        assert_eq!(request.header("Content-Length"), Some("4"));
        assert_eq!(request.body, b"abcd");
        for wrong in ["6", "-1", "four", "99999999999999"] {
            assert!(read(wrong).is_none(), "{wrong}");
        }
    }
}
