#pragma once

namespace robugs {

class MainWindow;

/// Shows a strip above the tabs with three ways to begin. Taking one hides it.
void showWelcomeStrip(MainWindow& window);
/// The same, unless the user has ever closed it.
void welcomeNewcomer(MainWindow& window);

}  // namespace robugs
