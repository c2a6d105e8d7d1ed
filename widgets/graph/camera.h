#pragma once

#include <QRectF>
#include <QTransform>

namespace branchline {

/// Which part of the map a window shows.
struct Camera {
    static constexpr double kLargestScale = 3;

    QSizeF size;
    /// The point of the map in the middle of the window.
    QPointF centre;
    double scale = 1;

    [[nodiscard]] QPointF toMap(QPointF point) const { return centre + (point - middle()) / scale; }
    [[nodiscard]] QPointF toWindow(QPointF point) const { return (point - centre) * scale + middle(); }
    [[nodiscard]] QRectF toWindow(const QRectF &rect) const { return {toWindow(rect.topLeft()), rect.size() * scale}; }
    [[nodiscard]] QRectF inView() const { return {toMap({}), size / scale}; }
    [[nodiscard]] QTransform transform() const;

    /// The scale at which all of `rect` is in view.
    [[nodiscard]] double scaleToFit(const QRectF &rect) const;
    void fit(const QRectF &rect);
    /// Fits only the side of `rect` that needs less room. Along the other, it stays as near as it can to where it is.
    void fitAcross(const QRectF &rect);
    /// What is under `anchor`, a point of the window, stays there.
    void zoomTo(double newScale, QPointF anchor);
    /// Scrolls as little as brings `rect` into view; to its middle if it is far.
    void reveal(QRectF rect);

    [[nodiscard]] QPointF middle() const { return {size.width() / 2, size.height() / 2}; }
};

} // namespace branchline
