#pragma once

#include "core/text/progress.h"
#include "widgets/graph/camera.h"
#include "widgets/graph/paint/card_painter.h"

namespace branchline {

/// Paints a scene, for the window or for a picture.
class ScenePainter
{
public:
    ScenePainter(const Scene &scene, const Colours &colours)
        : m_scene(scene), m_colours(colours), m_cards(scene, colours, m_labels)
    {}

    /// Call it when the map or the colours change.
    void forget() { m_cards.forget(); }

    void paintBackground(QPainter &painter, const Camera &camera) const;
    void paintMap(QPainter &painter, const Camera &camera, Detail detail, const Progress &progress = {});

private:
    void paintGroups(QPainter &painter, const QRectF &area, Detail detail);
    void paintNotes(QPainter &painter, const QRectF &area, Detail detail) const;
    void paintGesture(QPainter &painter) const;

    const Scene &m_scene;
    const Colours &m_colours;
    Labels m_labels;
    CardPainter m_cards;
};

/// Each card in the camera's view as one rectangle, of a pixel at least. The painter must not be transformed.
void paintBoxes(QPainter &painter, const Scene &scene, const Colours &colours, const Camera &camera);

} // namespace branchline
