#pragma once

namespace robugs {

class MainWindow;

/// Into the front editor; or, if there is none or it cannot hold what the clipboard has, as a new document.
void paste(MainWindow& window);
/// Opens the .rb or .pf text on the clipboard as an untitled document, or tells the user why it cannot.
void pasteAsNew(MainWindow& window);

}  // namespace robugs
