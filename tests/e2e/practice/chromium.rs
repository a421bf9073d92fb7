//! Headless Chromium, driven over the DevTools protocol.

use std::os::unix::fs::MetadataExt;
use std::process::Stdio;

use futures::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::net::TcpStream;
use tokio::process::{Child, Command};
use tokio_tungstenite::tungstenite::Message as Ws;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use crate::harness::{BETWEEN_PRESSES, soon};

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
    --disable-background-networking --disable-component-update --no-proxy-server \
    --remote-debugging-port=0";

pub struct Chromium {
    /// Exceptions, failed requests and breaches of the page's security policy.
    pub errors: Vec<Value>,
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    /// Null until the tab is open.
    session: Value,
    calls: u64,
    process: Child,
    _profile: TempDir,
}

impl Chromium {
    pub async fn open(url: &str) -> Self {
        Self::open_with(url, &[]).await
    }

    pub async fn open_with(url: &str, flags: &[&str]) -> Self {
        let profile = TempDir::new().unwrap();
        let is_root = profile.path().metadata().unwrap().uid() == 0;
        let mut process = Command::new("chromium")
            .args(FLAGS.split(' '))
            .args(flags)
            .arg(format!("--user-data-dir={}", profile.path().display()))
            // Chromium will not start as root with its sandbox on.
            .args(is_root.then_some("--no-sandbox"))
            .stderr(Stdio::piped())
            .kill_on_drop(true)
            .spawn()
            .expect("chromium on PATH");
        let mut log = BufReader::new(process.stderr.take().unwrap()).lines();
        let address = loop {
            let line = soon("Chromium", log.next_line()).await.unwrap().expect("Chromium to start");
            if let Some(address) = line.strip_prefix("DevTools listening on ") {
                break address.to_owned();
            }
        };
        tokio::spawn(async move { while let Ok(Some(_)) = log.next_line().await {} });
        let (socket, _) = tokio_tungstenite::connect_async(address).await.unwrap();
        let session = Value::Null;
        let mut tab =
            Self { errors: vec![], socket, session, calls: 0, process, _profile: profile };

        tab.open_window(url).await;
        tab
    }

    /// Opens a window beside any others, which stay in sight, and drives it from now on.
    pub async fn open_window(&mut self, url: &str) {
        self.session = Value::Null;
        let window = json!({ "url": "about:blank", "newWindow": true });
        let target = self.call("Target.createTarget", window).await;
        let target = json!({ "targetId": target["targetId"], "flatten": true });
        self.session = self.call("Target.attachToTarget", target).await["sessionId"].take();
        for domain in ["Runtime", "Log"] {
            self.call(&format!("{domain}.enable"), json!({})).await;
        }
        self.call("Emulation.setFocusEmulationEnabled", json!({ "enabled": true })).await;
        self.resize(1280, 800).await;
        soon("the page", self.call("Page.navigate", json!({ "url": url }))).await;
    }

    pub async fn resize(&mut self, width: u32, height: u32) {
        let size =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        self.call("Emulation.setDeviceMetricsOverride", size).await;
    }

    /// Waits for a JavaScript expression to be truthy, and gives its value. In it, `last(selector,
    /// words)` is the last such element with those words in it, and `inSight(element)` is whether
    /// nothing covers or clips the top or the bottom of it.
    pub async fn until(&mut self, expression: &str) -> Value {
        let script = format!(
            "new Promise((resolve) => {{
                const last = (selector, words = '') => [...document.querySelectorAll(selector)]
                    .findLast((element) => element.textContent.includes(words));
                const inSight = (element) => {{
                    const box = element?.getBoundingClientRect();
                    return box && [box.top + 2, box.bottom - 2].every((y) =>
                        element.contains(document.elementFromPoint(box.left + box.width / 2, y)));
                }};
                const look = () => {{
                    const value = {expression};
                    if (value) resolve(value); else requestAnimationFrame(look);
                }};
                look();
            }})"
        );
        let params = json!({ "expression": script, "awaitPromise": true, "returnByValue": true });
        let mut outcome = soon(expression, self.call("Runtime.evaluate", params)).await;
        assert!(outcome["exceptionDetails"].is_null(), "{expression}: {outcome}");
        outcome["result"]["value"].take()
    }

    /// Moves the focus to a control, and presses Enter.
    pub async fn press(&mut self, selector: &str, words: &str) {
        self.focus(selector, words).await;
        self.enter().await;
    }

    /// Presses a button of the game's, late enough not to be taken for half of a double tap.
    pub async fn press_button(&mut self, pane: &str, label: &str) {
        tokio::time::sleep(BETWEEN_PRESSES).await;
        self.press(&format!("{pane} .button"), label).await;
    }

    pub async fn draft(&mut self, selector: &str, text: &str) {
        self.focus(selector, "").await;
        self.call("Input.insertText", json!({ "text": text })).await;
    }

    pub async fn type_line(&mut self, selector: &str, line: &str) {
        self.draft(selector, line).await;
        self.enter().await;
    }

    /// Lets Chromium end its own child processes.
    pub async fn close(mut self) {
        let farewell = json!({ "id": 0, "method": "Browser.close" });
        self.socket.send(Ws::Text(farewell.to_string())).await.unwrap();
        soon("Chromium to close", self.process.wait()).await.unwrap();
    }

    async fn focus(&mut self, selector: &str, words: &str) {
        let control = format!("last({}, {})", json!(selector), json!(words));
        self.until(&format!("({control}?.focus(), {control} === document.activeElement)")).await;
    }

    async fn enter(&mut self) {
        for kind in ["keyDown", "keyUp"] {
            let key =
                json!({ "type": kind, "key": "Enter", "text": "\r", "windowsVirtualKeyCode": 13 });
            self.call("Input.dispatchKeyEvent", key).await;
        }
    }

    async fn call(&mut self, method: &str, params: Value) -> Value {
        self.calls += 1;
        let mut call = json!({ "id": self.calls, "method": method, "params": params });
        if !self.session.is_null() {
            call["sessionId"] = self.session.clone();
        }
        self.socket.send(Ws::Text(call.to_string())).await.unwrap();
        loop {
            let frame = self.socket.next().await.unwrap().unwrap();
            let mut reply: Value = serde_json::from_slice(&frame.into_data()).unwrap();
            if reply["id"] == self.calls {
                assert!(reply["error"].is_null(), "{method}: {reply}");
                return reply["result"].take();
            }
            if reply["method"] == "Runtime.exceptionThrown"
                || reply["params"]["entry"]["level"] == "error"
            {
                self.errors.push(reply);
            }
        }
    }
}
