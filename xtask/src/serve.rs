//! A static server for `dist/`, on the loopback address only.

use std::fs::File;
use std::path::{Component, Path};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Request, Response, Server};

const USUAL_PORT: u16 = 4390;

pub fn serve(port: Option<u16>) -> Result<()> {
    let listen = |port: u16| {
        Server::http(("127.0.0.1", port)).map_err(|cause| anyhow!("port {port}: {cause}"))
    };
    let server = match port {
        Some(port) => listen(port)?,
        None => listen(USUAL_PORT).or_else(|_| listen(0))?,
    };
    println!("Knight Moves is at http://{}/ (Ctrl+C stops it)", server.server_addr());
    for request in server.incoming_requests() {
        // A browser that hangs up early is no reason to stop.
        let _ = answer(request);
    }
    Ok(())
}

fn answer(request: Request) -> std::io::Result<()> {
    let name = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
    let name = Path::new(if name.is_empty() { "index.html" } else { name });
    let is_inside = name.components().all(|part| matches!(part, Component::Normal(_)));
    let path = Path::new("dist").join(name);
    if !(is_inside && path.is_file()) {
        return request.respond(Response::from_string("Not found").with_status_code(404));
    }
    let kind = match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("js" | "mjs") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("json") => "application/json",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    let mut response = Response::from_file(File::open(path)?);
    for header in [("Content-Type", kind), ("Cache-Control", "no-cache")] {
        if let Ok(header) = Header::from_bytes(header.0, header.1) {
            response.add_header(header);
        }
    }
    request.respond(response)
}
