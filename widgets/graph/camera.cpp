#include "widgets/graph/camera.h"

#include "core/layout/geometry.h"

#include <algorithm>
#include <cmath>

namespace branchline {
namespace {

constexpr double kMargin = 24;

} // namespace

QTransform Camera::transform() const
{
    // On whole pixels, so that text and borders do not shimmer while panning.
    const QPointF origin = toWindow(QPointF());
    return {scale, 0, 0, scale, std::round(origin.x()), std::round(origin.y())};
}

double Camera::scaleToFit(const QRectF &rect) const
{
    const auto along = [](double room, double needed) {
        return std::max(room - 2 * kMargin, 1.0) / std::max(needed, 1.0);
    };
    return std::min({along(size.width(), rect.width()), along(size.height(), rect.height()), 1.0});
}

void Camera::fit(const QRectF &rect)
{
    scale = scaleToFit(rect);
    centre = rect.center();
}

void Camera::fitAcross(const QRectF &rect)
{
    scale = std::max(scaleToFit({0, 0, rect.width(), 0}), scaleToFit({0, 0, 0, rect.height()}));
    const QSizeF spare = ((rect.size() - (size - QSizeF(2, 2) * kMargin) / scale) / 2).expandedTo({0, 0});
    const QPointF off = centre - rect.center();
    centre = rect.center() + QPointF(std::clamp(off.x(), -spare.width(), spare.width()),
                                     std::clamp(off.y(), -spare.height(), spare.height()));
}

void Camera::zoomTo(double newScale, QPointF anchor)
{
    const QPointF held = toMap(anchor);
    scale = newScale;
    centre += held - toMap(anchor);
}

void Camera::reveal(QRectF rect)
{
    const QRectF view = grown(inView(), -std::min({kMargin, size.width() / 4, size.height() / 4}) / scale);
    rect.setSize(rect.size().boundedTo(view.size()));
    if (!overlaps(grown(view, view.width() / 2, view.height() / 2), rect)) {
        centre = rect.center();
        return;
    }
    centre.rx() += std::min(rect.left() - view.left(), 0.0) + std::max(rect.right() - view.right(), 0.0);
    centre.ry() += std::min(rect.top() - view.top(), 0.0) + std::max(rect.bottom() - view.bottom(), 0.0);
}

} // namespace branchline
