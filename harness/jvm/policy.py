"""Which parts of the JDK a student's program may use. Whatever is not listed is refused."""

import re
from enum import Enum

from harness.jvm.pool import ClassMember


class Use(Enum):
    """What a refused member is for. The value follows "The program uses"."""

    NETWORK = "the network"
    PROCESSES = "other processes"
    THREADS = "threads"
    PARALLEL = "work in parallel"
    REFLECTION = "reflection"
    SERIALISATION = "object serialisation"
    NATIVE = "native code"
    JVM = "the JVM's own settings"
    WINDOWS = "windows or graphics"
    RESERVED = "a name that abgrade keeps for itself"
    UNLISTED = "a part of Java that is not known to be harmless"
    FILES = "files"


def _within(prefix: str, names: str) -> set[str]:
    return {f"{prefix}.{name}" for name in names.split()}


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.VERBOSE)


_OPEN_PACKAGES = {
    *_within("java", "math nio nio.charset text util awt.geom"),
    *_within("java", "time time.chrono time.format time.temporal"),
    *_within("java.util", "concurrent.atomic concurrent.locks function random regex stream"),
}

# With their nested classes.
_OPEN_CLASSES = {
    *_within(
        "java.lang",
        """Appendable AutoCloseable Boolean Byte CharSequence Character Cloneable Comparable Double
        Enum Float IO Integer Iterable Long Math Number Object Readable Record Runnable Short
        StackTraceElement StrictMath String StringBuffer StringBuilder ThreadLocal Throwable Void
        ref.Reference ref.SoftReference ref.WeakReference reflect.Array""",
    ),
    *_within(
        "java.io",
        """BufferedInputStream BufferedOutputStream BufferedReader BufferedWriter
        ByteArrayInputStream ByteArrayOutputStream CharArrayReader CharArrayWriter Closeable Console
        DataInput DataInputStream DataOutput DataOutputStream FilterInputStream FilterOutputStream
        Flushable InputStream InputStreamReader LineNumberReader OutputStream OutputStreamWriter
        PrintStream PrintWriter PushbackReader Reader Serializable StreamTokenizer StringReader
        StringWriter Writer""",
    ),
    *_within(
        "java.util.concurrent",
        """ArrayBlockingQueue BlockingDeque BlockingQueue Callable ConcurrentHashMap
        ConcurrentLinkedDeque ConcurrentLinkedQueue ConcurrentMap ConcurrentNavigableMap
        ConcurrentSkipListMap ConcurrentSkipListSet CopyOnWriteArrayList CopyOnWriteArraySet
        LinkedBlockingDeque LinkedBlockingQueue PriorityBlockingQueue ThreadLocalRandom TimeUnit""",
    ),
    *_within("java.nio.file", "LinkOption StandardCopyOption StandardOpenOption"),
    *_within("java.awt", "Color Dimension Point Rectangle"),
    *_within("java.util.logging", "Level Logger"),  # NetBeans writes these into catch blocks
    "java.security.SecureRandom",
}

_OPEN_MEMBERS = {
    *_within(
        "java.lang.System",
        """arraycopy console currentTimeMillis err exit gc getProperty identityHashCode in
        lineSeparator nanoTime out""",
    ),
    *_within(
        "java.lang.Runtime",
        "availableProcessors exit freeMemory gc getRuntime maxMemory totalMemory version",
    ),
    *_within(
        "java.lang.Thread",
        """currentThread dumpStack getId getName getStackTrace interrupt interrupted isInterrupted
        onSpinWait sleep threadId yield""",
    ),
    *_within(
        "java.lang.Class",
        """cast desiredAssertionStatus getCanonicalName getComponentType getEnclosingClass
        getEnumConstants getName getPackageName getSimpleName getSuperclass getTypeName isArray
        isAssignableFrom isEnum isInstance isRecord toString""",
    ),
    # javac calls these for lambdas, records and switches. They are of no use without a
    # MethodHandles.Lookup, which nothing on these lists gives.
    *_within(
        "java.lang.invoke",
        """LambdaMetafactory.metafactory LambdaMetafactory.altMetafactory ConstantBootstraps.invoke
        ConstantBootstraps.primitiveClass SerializedLambda.getCapturedArg
        SerializedLambda.getFunctionalInterfaceClass SerializedLambda.getImplClass
        SerializedLambda.getFunctionalInterfaceMethodName SerializedLambda.getImplMethodKind
        SerializedLambda.getFunctionalInterfaceMethodSignature SerializedLambda.getImplMethodName
        SerializedLambda.getImplMethodSignature""",
    ),
    *_within(
        "java.lang",
        """runtime.ObjectMethods.bootstrap runtime.SwitchBootstraps.enumSwitch
        runtime.SwitchBootstraps.typeSwitch constant.ClassDesc.of""",
    ),
    # A File or a Path is only a name, as long as nothing but these is given it.
    *_within(
        "java.io.File",
        """compareTo equals getAbsoluteFile getAbsolutePath getName getParent getParentFile getPath
        hashCode isAbsolute pathSeparator pathSeparatorChar separator separatorChar toPath
        toString""",
    ),
    *_within(
        "java.nio.file.Path",
        """compareTo endsWith equals forEach getClass getFileName getFileSystem getName getNameCount
        getParent getRoot hashCode isAbsolute iterator normalize relativize resolve resolveSibling
        startsWith subpath toAbsolutePath toFile toString""",
    ),
    *_within("java.nio.file", "FileSystem.getSeparator FileSystems.getDefault"),
}

# The patterns below match the start of "owner.name(descriptor)".
_FILES = _pattern(r"""
    java\.io\.(File|File(Reader|Writer|InputStream|OutputStream)|RandomAccessFile)\.
    | java\.(io\.PrintStream|io\.PrintWriter|util\.Formatter)\.<init>\(Ljava/lang/String;
    | java\.nio\.file\.((Files|Paths?|DirectoryStream)\.|FileSystem\.getPath\()
""")
# As `new Scanner(file)` does. Object is where the search for a program's own default method ends.
_TAKES_A_FILE = _pattern(r"(?!java\.lang\.Object\.).*Ljava/(io/File|nio/file/Path);.*\)")

# Refused even though their package or class is open.
_CLOSED = {
    Use.THREADS: _pattern(r"""
        java\.util\.(Timer|stream\.Gatherers\.mapConcurrent)
        | java\.util\.concurrent\.ConcurrentHashMap\.(forEach|search|reduce)\w*\(J
    """),
    Use.PARALLEL: _pattern(r"""
        java\.util\.stream\.StreamSupport | java\.(util|math|nio)\.[\w.$]+\.parallel
    """),
    Use.REFLECTION: _pattern(r"""
        java\.util\.(ServiceLoader|\w*ResourceBundle|concurrent\.atomic\.\w+FieldUpdater)
    """),
}

# These refuse nothing. They only name the purpose of what is not listed.
_PURPOSES = {
    Use.NETWORK: _pattern(r"javax?\.(net|rmi|naming|sql)\.|.*(Socket|Datagram|httpserver)"),
    Use.PROCESSES: _pattern(r"java\.lang\.(Process|Runtime\.exec)"),
    Use.THREADS: _pattern(r"java\.(lang\.Thread|lang\.ref\.Cleaner|util\.concurrent)"),
    Use.NATIVE: _pattern(r"java\.lang\.(foreign|(System|Runtime)\.load)|sun\.misc\.Unsafe"),
    Use.REFLECTION: _pattern(r"java\.(beans|lang\.(reflect|invoke|Class|Module|StackWalker))"),
    Use.SERIALISATION: _pattern(r"java\.io\.Object"),
    Use.JVM: _pattern(r"java\.(lang\.(System|Runtime)|io\.FileDescriptor)|.*\.management\."),
    Use.WINDOWS: _pattern(r"java\.awt|javax\.(swing|imageio)"),
}


def restricted_use(member: ClassMember) -> Use | None:
    """What stands against using this member of the JDK, if anything."""
    text = str(member)
    if f"{member.owner}.{member.name}" in _OPEN_MEMBERS:
        return None
    if _FILES.match(text):
        return Use.FILES
    if _is_open(member.owner):
        return _first_match(_CLOSED, text) or (Use.FILES if _TAKES_A_FILE.match(text) else None)
    return _first_match(_PURPOSES, text) or Use.UNLISTED


def _is_open(owner: str) -> bool:
    return (
        owner.rpartition(".")[0] in _OPEN_PACKAGES
        or owner.partition("$")[0] in _OPEN_CLASSES
        or (owner.startswith("java.") and owner.endswith(("Exception", "Error")))
        or owner.startswith("[")  # an array's clone()
    )


def _first_match(patterns: dict[Use, re.Pattern[str]], text: str) -> Use | None:
    return next((use for use, pattern in patterns.items() if pattern.match(text)), None)
