//! A server with a thread for each client.

fn main() -> anyhow::Result<()> {
    sockets::program::run(sockets::serve)
}
