#pragma once

class QAccessibleInterface;
class QObject;
class QString;

namespace branchline {

/// A factory for QAccessible. To a screen reader a GraphView holds its cards and then its notes, and a card its rows.
[[nodiscard]] QAccessibleInterface *graphAccessible(const QString &className, QObject *object);

} // namespace branchline
