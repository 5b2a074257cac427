#include "app/desktop/library/example.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFileInfo>
#include <QPainter>
#include <QPixmapCache>

#include "circuits/render/circuit_picture.h"
#include "core/files/disk.h"
#include "core/formats/sample.h"
#include "playfields/render/playfield_picture.h"
#include "ui/examples.h"
#include "ui/painting.h"
#include "ui/text.h"
#include "ui/theme.h"
#include "ui/work_outcome.h"

namespace robugs {
namespace {

QPixmap examplePicture(const Playfield& playfield, QSize size, qreal devicePixelRatio) {
    return QPixmap::fromImage(playfieldImage(playfield, size, Scenery::themed(), devicePixelRatio));
}

QPixmap examplePicture(const Circuit& circuit, QSize size, qreal devicePixelRatio) {
    QPixmap pixmap = clearPixmap(size, devicePixelRatio);
    // Laying out more would hold up the window, for a picture in which nothing could be seen.
    constexpr std::size_t kMostPartsDrawn = 400;
    if (circuit.states.empty() && circuit.parts.size() > kMostPartsDrawn) return pixmap;
    QPainter painter(&pixmap);
    CircuitPicture(circuit).paint(painter, QRect({}, size), isDarkTheme());
    return pixmap;
}

}  // namespace

Example::Example(QString path, QString group)
    : path_(std::move(path)), group_(std::move(group)), stamp_(isOwn() ? stampOf(toPath(path_)) : std::nullopt) {}

bool Example::isOwn() const {
    return QFileInfo(path_).isAbsolute();
}

Content Example::content() const {
    return loadExample(path_);
}

const Example::Look& Example::look() const {
    constexpr qint64 kMostBytesForALook = 1 << 20;
    if (std::exchange(look_->isTaken, true)) return *look_;
    if (!isOwn()) {
        look_->sample = loadExampleSample(path_);
    } else if (QFileInfo(path_).size() > kMostBytesForALook) {
        look_->excuse = QCoreApplication::translate("Library", "It is too large for a preview.");
    } else {
        look_->excuse = outcomeOf([this] {
                            look_->sample =
                                parseSample(readFile(toPath(path_)), QFileInfo(path_).fileName().toStdString());
                        }).cause;
    }
    return *look_;
}

const Circuit* Example::circuit() const {
    const std::optional<Content>& sample = look().sample;
    return sample ? std::get_if<Circuit>(&*sample) : nullptr;
}

bool Example::isChip() const {
    const auto has = [this](PartRole role) {
        return std::ranges::any_of(circuit()->parts,
                                   [role](const auto& part) { return info(part.second.kind).role == role; });
    };
    return circuit() != nullptr && has(PartRole::Pin) && !has(PartRole::Effector);
}

QString Example::name() const {
    if (isOwn()) return QFileInfo(path_).completeBaseName();
    const std::optional<Content>& sample = look().sample;
    if (!sample) return {};
    return circuit() != nullptr ? toQString(circuit()->name)
                                : exampleText(toQString(std::get<Playfield>(*sample).name));
}

QString Example::about() const {
    constexpr qsizetype kLongest = 600;
    const std::optional<Content>& sample = look().sample;
    if (!sample) return look().excuse;
    const auto aboutOf = [](const auto& held) { return toQString(held.about.empty() ? held.name : held.about); };
    return exampleText(std::visit(aboutOf, *sample)).simplified().left(kLongest);
}

QPixmap Example::picture(QSize size, qreal devicePixelRatio) const {
    const QString key = path_ + QString(" %1 %2x%3@%4 %5")
                                    .arg(isOwn() ? QFileInfo(path_).lastModified().toMSecsSinceEpoch() : 0)
                                    .arg(size.width())
                                    .arg(size.height())
                                    .arg(devicePixelRatio)
                                    .arg(isDarkTheme() ? "dark" : "light");
    QPixmap pixmap;
    if (const std::optional<Content>& sample = look().sample; sample && !QPixmapCache::find(key, &pixmap)) {
        pixmap = std::visit([&](const auto& held) { return examplePicture(held, size, devicePixelRatio); }, *sample);
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

}  // namespace robugs
