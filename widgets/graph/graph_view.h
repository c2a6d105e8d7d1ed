#pragma once

#include "widgets/graph/camera.h"
#include "widgets/graph/scene.h"
#include "widgets/theme/palette.h"

#include <QWidget>

namespace branchline {

class PointerGestures;
class ScenePainter;

/// Shows a StoryMap, and says what the writer does to it. It changes no text itself.
class GraphView : public QWidget
{
    Q_OBJECT
public:
    explicit GraphView(QWidget *parent = nullptr);
    ~GraphView() override;

    /// While the view has the focus, the command gets its keys before the window's shortcuts do. Of several commands
    /// with one key, the first that is enabled gets it.
    void addCommand(QAction *action) { m_commands << action; }

    void setMap(StoryMapPtr map);
    void setColours(const Colours &colours);
    void setPlayMarks(PlayMarks marks);
    /// Dims all other cards, unless there is no search.
    void setFound(const std::optional<std::vector<CardId>> &cards);
    void setMinimapShown(bool isShown);
    [[nodiscard]] bool isMinimapShown() const { return m_isMinimapShown; }

    /// Null before the first setMap().
    [[nodiscard]] const StoryMapPtr &map() const { return m_scene.map; }
    [[nodiscard]] const Scene &scene() const { return m_scene; }
    [[nodiscard]] const Camera &camera() const { return m_camera; }

    enum class Selecting { Only, Add, Toggle };
    /// Moves the cursor. A spot on a card that has no row stands for the card.
    void select(Spot spot, Selecting how = Selecting::Only);
    void selectCards(const std::vector<CardId> &cards);
    /// As select(), but it also scrolls there and sends chosen().
    void goTo(const Spot &spot, Selecting how = Selecting::Only);
    void reveal(const Spot &spot);

    void lookAt(QPointF centre, double scale);
    /// `anchor` is in the window; without one, it is the middle.
    void zoomBy(double factor, std::optional<QPointF> anchor = {});
    void fit();
    /// All of the map if it can still be read then, and otherwise its start.
    void lookAtBeginning();
    [[nodiscard]] bool isAtBeginning() const { return m_isAtBeginning; }

signals:
    /// The last moment to set a map before the pointer acts on it.
    void aboutToPress();
    /// Whatever is given the focus in answer gets the key.
    void aboutToTakeKey();
    void cursorChanged();
    void cameraChanged();
    /// The writer has put the cursor there.
    void chosen(const branchline::Spot &spot);
    /// A click on one of a card's buttons, on a stub or on a group's label.
    void clicked(const branchline::Spot &spot);
    void doubleClicked(const branchline::Spot &spot, QPointF at);
    /// The selection, or the note under the cursor.
    void moved(QPointF by);
    /// From a port, a link or a handle. `to` is kNone on the canvas.
    void wireDropped(const branchline::Spot &from, branchline::CardId to, QPointF at);
    /// What has been typed into a card's editor and is not in the text yet; empty once that closes.
    void drafted(const QString &text);
    /// For the cursor. `at` is on the map.
    void menuRequested(QPoint onScreen, QPointF at);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    [[nodiscard]] QAction *actionFor(const QKeyEvent &event) const;
    void noteCursor();

    QList<QAction *> m_commands;
    Scene m_scene;
    Camera m_camera;
    Colours m_colours = darkColours();
    std::unique_ptr<ScenePainter> m_painter;
    std::unique_ptr<PointerGestures> m_pointer;
    bool m_isMinimapShown = true;
    /// Until the writer moves the camera, it keeps to the beginning as the window finds its size and the text grows.
    bool m_isAtBeginning = false;
};

} // namespace branchline
