// Debian's Qt is not built with ThreadSanitizer, which therefore cannot see that Qt's own locks order two threads.
// The linker sends our calls of Qt's handovers through these functions, which tell it.

#include <QCoreApplication>
#include <QEvent>
#include <QFutureInterface>
#include <QThreadPool>

#include <sanitizer/tsan_interface.h>
#include <sched.h>

// NOLINTBEGIN(*-reserved-identifier, *-identifier-naming, cert-dcl*): the linker's names.
#define WRAP(symbol, Returned, ...)                                                                                    \
    extern "C" Returned __real_##symbol(__VA_ARGS__);                                                                  \
    extern "C" Returned __wrap_##symbol(__VA_ARGS__)

namespace {

/// Stands for the queue of events by which Qt tells the window's thread of results.
char eventQueue;

bool noteDelivery(void **arguments)
{
    const QEvent::Type type = static_cast<QEvent *>(arguments[1])->type();
    if (type == QEvent::FutureCallOut || type == QEvent::MetaCall)
        __tsan_acquire(&eventQueue);
    return false;
}

[[maybe_unused]] const bool isListening = QInternal::registerCallback(QInternal::EventNotifyCallback, noteDelivery);

/// What all copies of a future share.
void *stateOf(const QFutureInterfaceBase *future)
{
    return &future->mutex();
}

} // namespace

WRAP(_ZN11QThreadPool5startEP9QRunnablei, void, QThreadPool *pool, QRunnable *task, int priority)
{
    // Made here, where the sanitizer sees it, and not by QRunnable::create().
    struct Handover : QRunnable {
        QThreadPool *pool = nullptr;
        QRunnable *task = nullptr;

        [[gnu::no_sanitize("thread")]] void run() override
        {
            __tsan_acquire(this);
            const bool isOurs = task->autoDelete();
            task->run();
            if (isOurs)
                delete task;
            __tsan_release(pool);
        }
    };
    auto *handover = new Handover;
    handover->pool = pool;
    handover->task = task;
    __tsan_release(handover);
    __real__ZN11QThreadPool5startEP9QRunnablei(pool, handover, priority);
}

WRAP(_ZN11QThreadPool5startESt8functionIFvvEEi, void, QThreadPool *pool, std::function<void()> work, int priority)
{
    __wrap__ZN11QThreadPool5startEP9QRunnablei(pool, QRunnable::create(std::move(work)), priority);
}

WRAP(_ZN11QThreadPool11waitForDoneEi, bool, QThreadPool *pool, int milliseconds)
{
    const bool isDone = __real__ZN11QThreadPool11waitForDoneEi(pool, milliseconds);
    __tsan_acquire(pool);
    return isDone;
}

WRAP(_ZN11QThreadPoolD1Ev, void, QThreadPool *pool)
{
    __wrap__ZN11QThreadPool11waitForDoneEi(pool, -1);
    __real__ZN11QThreadPoolD1Ev(pool);
}

WRAP(_ZN20QFutureInterfaceBase14reportFinishedEv, void, QFutureInterfaceBase *future)
{
    __tsan_release(stateOf(future));
    __tsan_release(&eventQueue);
    __real__ZN20QFutureInterfaceBase14reportFinishedEv(future);
}

WRAP(_ZN20QFutureInterfaceBase15waitForFinishedEv, void, QFutureInterfaceBase *future)
{
    __real__ZN20QFutureInterfaceBase15waitForFinishedEv(future);
    __tsan_acquire(stateOf(future));
}

WRAP(_ZN18QFutureWatcherBase15waitForFinishedEv, void, QObject *watcher)
{
    __real__ZN18QFutureWatcherBase15waitForFinishedEv(watcher);
    __tsan_acquire(&eventQueue);
}

// Whichever thread lets go of a future last frees its result.
WRAP(_ZNK20QFutureInterfaceBase6derefTEv, bool, const QFutureInterfaceBase *future)
{
    __tsan_release(stateOf(future));
    const bool isStillHeld = __real__ZNK20QFutureInterfaceBase6derefTEv(future);
    if (!isStillHeld)
        __tsan_acquire(stateOf(future));
    return isStillHeld;
}

WRAP(_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv, bool,
     QObject *receiver, void *slot, Qt::ConnectionType type, void *returned)
{
    __tsan_release(&eventQueue);
    return __real__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv(
        receiver, slot, type, returned);
}

extern "C" int __interceptor_clone(int (*)(void *), void *, int, void *, int *, void *, int *);

// The sanitizer cannot follow the vfork() that QProcess makes through clone(), so it gets a plain fork().
extern "C" int cloneApart(int (*run)(void *), void *stack, int flags, void *argument, int *descriptor) __asm__("clone");
extern "C" int cloneApart(int (*run)(void *), void *stack, int flags, void *argument, int *descriptor)
{
    return __interceptor_clone(run, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, descriptor, nullptr, nullptr);
}
// NOLINTEND(*-reserved-identifier, *-identifier-naming, cert-dcl*)
