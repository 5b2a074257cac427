#pragma once

#include "core/base/geometry.h"

class QWidget;

namespace robugs {

class BoardSession;

// Each opens a dialog and returns at once. Accepting it makes one edit.

/// For the label of the first selected part. The dialog is called "circuit.label.dialog".
void askForLabel(BoardSession& session, QWidget* parent);
/// For the text of a new note, and of the first selected one. The dialog is called "circuit.note.dialog".
void askForNewNote(BoardSession& session, Point at, QWidget* parent);
void askToEditNote(BoardSession& session, QWidget* parent);
/// For the title of a frame round the selected parts. The dialog is called "circuit.frame.dialog".
void askForNewFrame(BoardSession& session, QWidget* parent);
/// For the name of a chip to be made of the selected parts. The dialog is called "chip.make.dialog".
void askToMakeChip(BoardSession& session, QWidget* parent);
/// For the robug's name and about. The dialog is called "circuit.about.dialog".
void askForNameAndAbout(BoardSession& session, QWidget* parent);

}  // namespace robugs
