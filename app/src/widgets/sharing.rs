//! The ways in which a game or a backup leaves the device.

use std::fmt::Debug;

use baghchal_core::notation::Record;
use qrcodegen::{QrCode, QrCodeEcc};

use crate::api::Control;
use crate::model::backup::Backup;
use crate::model::store::PlayerId;
use crate::runtime::{Nav, Route, Session, Ui};

/// With no picture, since a chat would cut a long record short as its caption.
pub(crate) fn share_record(record: &Record, cx: &mut Session) {
    cx.effects.share(say!(cx, "share-title"), record.to_shared_text(), None);
}

/// The way to a QR code, unless the shell cannot draw one.
pub(crate) fn code_control<A: Debug>(action: A, ui: &Ui<A>) -> Option<Control> {
    (!ui.env.is_text_only).then(|| ui.control(action, say!(ui, "qr-code")).icon("qr").key('k'))
}

/// Opens `link` as a QR code, or else says that it is too long and stays.
pub(crate) fn show_code(title: String, link: &str, cx: &mut Session) -> Nav {
    // Some 450 moves. A longer link makes a code that is too fine for a camera to read from a phone.
    const LONGEST_LINK: usize = 1000;
    match QrCode::encode_text(link, QrCodeEcc::Low) {
        Ok(code) if link.len() <= LONGEST_LINK => Nav::Open(Route::Code { title, code }),
        _ => {
            cx.refuse(say!(cx, "qr-too-long"));
            Nav::Stay
        }
    }
}

/// Of `only` one player, or else of everything.
pub(crate) fn save_backup(only: Option<PlayerId>, cx: &mut Session) {
    cx.save();
    let name = cx.env.file_name(if only.is_some() { "player" } else { "backup" }, "json");
    match Backup::of(&mut cx.store, only).to_text() {
        Ok(text) => cx.effects.save_file(name, "application/json", text),
        Err(error) => cx.refuse(error.describe(cx.words())),
    }
}
