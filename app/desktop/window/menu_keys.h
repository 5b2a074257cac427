#pragma once

class QObject;

namespace robugs {

/// For as long as `owner` lives, an open menu gets the keys that are typed. Qt would offer them to the shortcuts of the
/// widget with the focus first, so that S in the File menu would scatter instead of save, and Ctrl+B would end the
/// bench while its switches are listed.
void giveKeysToOpenMenus(QObject& owner);

}  // namespace robugs
