#include "app/desktop/recovery/session.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>
#include <map>

#include "app/desktop/files/file_names.h"
#include "app/desktop/files/file_stamp.h"
#include "app/desktop/opening.h"
#include "app/desktop/window/main_window.h"
#include "app/desktop/workbench.h"
#include "ui/editor.h"

namespace robugs {
namespace {

constexpr auto kSessionKey = "session/windows";
constexpr std::chrono::seconds kSessionDelay{1};

QJsonObject describeView(const Editor::View& view) {
    return {{"zoom", view.zoom}, {"x", view.centre.x()}, {"y", view.centre.y()}, {"panel", view.panel}};
}

Editor::View viewDescribedBy(const QJsonObject& saved) {
    return {saved["zoom"].toDouble(), {saved["x"].toDouble(), saved["y"].toDouble()}, saved["panel"].toString()};
}

QByteArray savedWindowBytes(const QJsonValue& text) {
    return QByteArray::fromBase64(text.toString().toLatin1());
}

/// A tab names its document by a number, because two tabs of one file may show one document or two.
QJsonObject describePanes(const Arrangement& node, const Editor* front, QList<const Document*>& documents) {
    QJsonArray tabs;
    for (const Editor* editor : node.editors) {
        const Document* document = editor->document().get();
        if (document->path().isEmpty()) continue;
        if (!documents.contains(document)) documents.append(document);
        tabs.append(QJsonObject{{"file", storedPath(fileOf(*document))},
                                {"document", documents.indexOf(document)},
                                {"current", editor == node.current},
                                {"front", editor == front},
                                {"view", describeView(editor->view())}});
    }
    QJsonArray parts;
    for (std::size_t i = 0; i < node.parts.size(); ++i) {
        QJsonObject part = describePanes(node.parts[i], front, documents);
        part["size"] = node.sizes.value(static_cast<qsizetype>(i));
        parts.append(part);
    }
    return {{"tabs", tabs}, {"parts", parts}, {"stacked", node.orientation == Qt::Vertical}};
}

class SessionRestorer {
    Q_DECLARE_TR_FUNCTIONS(SessionRestorer)

public:
    explicit SessionRestorer(MainWindow& first) : first_(first) {}

    bool restore(const QJsonArray& windows) {
        for (const auto& saved : windows) restoreWindow(saved.toObject());
        if (window_ == nullptr) first_.restoreGeometry(savedWindowBytes(windows.at(0)["geometry"]));
        gone_.removeDuplicates();
        if (!gone_.isEmpty()) first_.showNotice(tr("No longer there, and not reopened: %1").arg(gone_.join(", ")));
        return window_ != nullptr;
    }

private:
    struct Tab {
        std::shared_ptr<Document> document;
        bool isCurrent = false;
        bool isFront = false;
        Editor::View view;
    };
    /// Like an Arrangement, but of the documents that could be opened.
    struct Panes {
        QList<Tab> tabs;
        std::vector<Panes> parts;
        QList<int> sizes;
        bool isStacked = false;

        bool isEmpty() const { return tabs.isEmpty() && parts.empty(); }
        const Tab& firstTab() const { return parts.empty() ? tabs.front() : parts.front().firstTab(); }
    };

    void restoreWindow(const QJsonObject& saved) {
        const Panes panes = load(saved["panes"].toObject());
        if (panes.isEmpty()) return;
        window_ = window_ == nullptr ? &first_ : &first_.workbench().newWindow();
        window_->restoreGeometry(savedWindowBytes(saved["geometry"]));
        window_->restoreState(savedWindowBytes(saved["docks"]));
        front_ = nullptr;
        window_->panes().resizeLike(fill(panes, openEditor(*window_, panes.firstTab().document)));
        if (front_ != nullptr) window_->panes().bringToFront(front_);
    }

    Panes load(const QJsonObject& saved) {
        Panes panes{.isStacked = saved["stacked"].toBool()};
        for (const auto& entry : saved["tabs"].toArray()) {
            const QJsonObject tab = entry.toObject();
            if (const auto document = open(tab["document"].toInt(), pathFromStored(tab["file"].toString())))
                panes.tabs.append({document, tab["current"].toBool(), tab["front"].toBool(),
                                   viewDescribedBy(tab["view"].toObject())});
        }
        for (const auto& entry : saved["parts"].toArray()) {
            Panes part = load(entry.toObject());
            if (part.isEmpty()) continue;
            panes.parts.push_back(std::move(part));
            panes.sizes.append(std::max(1, entry.toObject().value("size").toInt()));
        }
        return panes.parts.size() == 1 ? panes.parts.front() : panes;
    }

    std::shared_ptr<Document> open(int number, const std::filesystem::path& path) {
        const auto [entry, isNew] = documents_.try_emplace(number);
        if (!isNew) return entry->second;
        if (std::error_code ignored; is_regular_file(path, ignored))
            entry->second = first_.filing().open(path);
        else
            gone_.append(shownPath(path.filename()));
        return entry->second;
    }

    /// `seed` shows the first tab, alone in the pane that is to be filled or divided. Gives the sizes.
    Arrangement fill(const Panes& panes, Editor& seed) {
        PaneArea& area = window_->panes();
        if (panes.parts.empty()) {
            Editor* current = &seed;
            for (const Tab& tab : panes.tabs) {
                Editor& editor =
                    &tab == &panes.firstTab() ? seed : openEditor(*window_, tab.document, {area.paneOf(&seed)});
                editor.setView(tab.view);
                if (tab.isCurrent) current = &editor;
                if (tab.isFront) front_ = &editor;
            }
            area.bringToFront(current);
            return {};
        }
        std::vector<Editor*> seeds{&seed};
        for (std::size_t i = 1; i < panes.parts.size(); ++i)
            seeds.push_back(&openEditor(*window_, panes.parts[i].firstTab().document,
                                        {area.paneOf(seeds.back()), panes.isStacked ? Side::Below : Side::Right}));
        Arrangement sized{.sizes = panes.sizes};
        for (std::size_t i = 0; i < panes.parts.size(); ++i) sized.parts.push_back(fill(panes.parts[i], *seeds[i]));
        return sized;
    }

    MainWindow& first_;
    MainWindow* window_ = nullptr;
    Editor* front_ = nullptr;
    std::map<int, std::shared_ptr<Document>> documents_;
    QStringList gone_;
};

}  // namespace

SessionKeeper::SessionKeeper(Workbench& workbench) : workbench_(workbench) {
    soon_.setSingleShot(true);
    soon_.setInterval(kSessionDelay);
    connect(&soon_, &QTimer::timeout, this, &SessionKeeper::remember);
    connect(&workbench, &Workbench::changed, this, [this] {
        if (!soon_.isActive()) soon_.start();
    });
    connect(&workbench, &Workbench::aboutToEnd, this, &SessionKeeper::remember);
}

void SessionKeeper::remember() {
    const QList<MainWindow*> lasting = workbench_.lastingWindows();
    if (lasting.isEmpty()) return;
    QJsonArray windows;
    QList<const Document*> documents;
    for (const MainWindow* window : lasting)
        windows.append(
            QJsonObject{{"geometry", QString::fromLatin1(window->saveGeometry().toBase64())},
                        {"docks", QString::fromLatin1(window->saveState().toBase64())},
                        {"panes", describePanes(window->panes().arrangement(), window->panes().front(), documents)}});
    const QString text = QString::fromUtf8(QJsonDocument(windows).toJson(QJsonDocument::Compact));
    if (QSettings settings; settings.value(kSessionKey) != text) settings.setValue(kSessionKey, text);
}

bool restoreSession(MainWindow& first) {
    const QByteArray text = QSettings().value(kSessionKey).toString().toUtf8();
    QSettings().remove(kSessionKey);  // if one of the files brings the program down, the next start is without them
    return SessionRestorer(first).restore(QJsonDocument::fromJson(text).array());
}

}  // namespace robugs
