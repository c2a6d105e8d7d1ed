#include "widgets/graph/picture.h"

#include "core/layout/geometry.h"
#include "core/storage/safe_write.h"
#include "core/text/unicode.h"
#include "widgets/graph/paint/scene_painter.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <cmath>

namespace branchline {
namespace {

/// What Qt can paint into, and what image viewers can open.
constexpr double kLongestSide = 32'000;
constexpr double kMostPixels = 64e6;
/// PDF readers refuse a larger page. In points.
constexpr double kLongestPage = 14'400;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Picture)
};

class Picture
{
public:
    Picture(const StoryMapPtr &map, const Colours &colours, const Progress &progress)
        : m_colours(colours), m_progress(progress), m_painter(m_scene, colours)
    {
        m_scene.setMap(map);
        m_area = grown(m_scene.bounds, 32).toAlignedRect();
    }

    Result<Done> writeSvg(QIODevice &out)
    {
        QSvgGenerator svg;
        svg.setOutputDevice(&out);
        svg.setSize(m_area.size().toSize());
        svg.setViewBox(QRectF({}, m_area.size()));
        svg.setTitle(toQString(m_scene.map->view.file).toHtmlEscaped());
        svg.setDescription(Words::tr("The graph of a story"));
        QPainter painter(&svg);
        paint(painter, m_area, 1, Detail::Full, m_progress);
        return Done{};
    }

    Result<Done> writePng(QIODevice &out)
    {
        const double scale = std::min({2.0, kLongestSide / std::max(m_area.width(), m_area.height()),
                                       std::sqrt(kMostPixels / (m_area.width() * m_area.height()))});
        if (detailAt(scale) == Detail::Box)
            return Error{
                Words::tr("This graph is too large to be read in a PNG. Export it as SVG or PDF, or focus on a part.")};
        QImage image((m_area.size() * scale).toSize(), QImage::Format_RGB32);
        if (image.isNull())
            return Error{Words::tr("There is not enough memory for the picture.")};
        image.setDevicePixelRatio(std::max(scale, 1.0));
        QPainter painter(&image);
        // In bands, since a painter draws links more plainly when it is given many at once.
        const double zoom = std::min(scale, 1.0);
        constexpr int kBand = 512;
        for (int top = 0; top < m_area.height() * zoom; top += kBand) {
            // Compressing is the other half of the work.
            if (!m_progress(top / (m_area.height() * zoom) / 2))
                return Done{};
            painter.setWorldTransform(QTransform::fromTranslate(0, top));
            painter.setClipRect(QRectF(0, 0, m_area.width() * zoom + 1, kBand + 1));
            paint(painter, {m_area.left(), m_area.top() + top / zoom, m_area.width(), (kBand + 1) / zoom}, zoom,
                  detailAt(scale));
        }
        painter.end();
        if (!image.save(&out, "PNG"))
            return Error{Words::tr("There is not enough memory for the picture.")};
        return Done{};
    }

    /// One page, or for a huge graph as many as it takes, row by row.
    Result<Done> writePdf(QIODevice &out)
    {
        const QSizeF page = m_area.size().boundedTo({kLongestPage, kLongestPage});
        QPdfWriter pdf(&out);
        pdf.setTitle(toQString(m_scene.map->view.file));
        pdf.setResolution(72);
        pdf.setPageSize(QPageSize(page, QPageSize::Point, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        std::set<std::pair<int, int>> pages{{0, 0}};
        const auto cover = [&](const QRectF &rect) {
            const QRectF at = rect.translated(-m_area.topLeft());
            for (int row = static_cast<int>(at.top() / page.height()); row <= at.bottom() / page.height(); ++row) {
                for (int column = static_cast<int>(at.left() / page.width()); column <= at.right() / page.width();
                     ++column)
                    pages.emplace(row, column);
            }
        };
        std::ranges::for_each(m_scene.map->placement->layout.boxes, cover);
        std::ranges::for_each(m_scene.noteRects, cover);
        QPainter painter(&pdf);
        double done = 0;
        for (const auto &[row, column] : pages) {
            const Progress onPage = [&](double share) { return m_progress((done + share) / sizeOf(pages)); };
            if (!onPage(0))
                break;
            if (done > 0)
                pdf.newPage();
            paint(painter, {m_area.topLeft() + QPointF(column * page.width(), row * page.height()), page}, 1,
                  Detail::Full, onPage);
            ++done;
        }
        return Done{};
    }

private:
    void paint(QPainter &painter, const QRectF &area, double scale, Detail detail, const Progress &progress = {})
    {
        const Camera camera{area.size() * scale, area.center(), scale};
        painter.fillRect(QRectF({}, camera.size), m_colours.canvas);
        m_painter.paintMap(painter, camera, detail, progress);
    }

    const Colours &m_colours;
    const Progress &m_progress;
    Scene m_scene;
    ScenePainter m_painter;
    QRectF m_area;
};

} // namespace

Result<Done> writePicture(const StoryMapPtr &map, const Colours &colours, const QString &path, const Progress &progress)
{
    const QString extension = QFileInfo(path).suffix().toLower();
    const auto write = extension == "svg"   ? &Picture::writeSvg
                       : extension == "png" ? &Picture::writePng
                       : extension == "pdf" ? &Picture::writePdf
                                            : nullptr;
    if (!write)
        return Error{Words::tr("The picture’s name must end in .svg, .png or .pdf.")};
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    Picture picture(map, colours, progress);
    if (Result<Done> painted = (picture.*write)(buffer); !painted || !progress(1))
        return painted;
    return writeSafely(path, std::string_view(buffer.data().constData(), buffer.data().size()));
}

} // namespace branchline
