//! A server with one thread, and a task for each client.

use std::net::TcpListener;
use std::time::Duration;

fn main() -> anyhow::Result<()> {
    sockets::program::run(serve)
}

#[tokio::main(flavor = "current_thread")]
async fn serve(listener: TcpListener) {
    let listener = tasks::for_tokio(listener).expect("the listener is new");
    tasks::serve(listener, Duration::from_secs(60)).await;
}
