#pragma once

#include <memory>

namespace robugs {

class Document;
class MainWindow;
class PlayfieldEditor;

/// A playfield that asks for a fresh seed for each person. A challenge is graded on its own seeds, and so is none.
bool isHandout(const Document& document);

/// Opens an untitled copy with a seed of its own, which asks for no other, under a banner that leads to the handout.
PlayfieldEditor& openOwnCopy(MainWindow& window, const std::shared_ptr<Document>& handout);

}  // namespace robugs
