package abgrade.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.tools.Diagnostic;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles in memory, one request to a line, until its input ends. Texts travel in Base64.
 *
 * <pre>
 * request:  LIBRARY PATH... TEXT...          LIBRARY is a jar, or empty
 * answer:   class SOURCE NAME BYTES          SOURCE is an index into the request's paths
 *           error SOURCE LINE CODE MESSAGE OFFSET START END
 *           done
 * </pre>
 */
public final class CompileServer extends ForwardingJavaFileManager<StandardJavaFileManager> {
    // Inline concatenation spares each student's JVM the start-up cost of invokedynamic.
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-g", "-nowarn", "-Xlint:none", "-XDstringConcat=inline");
    // A copy may hold hundreds of edits, and all the bad ones should be found in one compilation.
    private static final List<String> OPTIONS_FOR_COPIES =
            List.of("-proc:none", "-g", "-nowarn", "-Xlint:none", "-XDstringConcat=inline",
                    "-Xmaxerrs", "2000", "-XDshould-stop.ifError=FLOW");
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

    private int errors;

    private CompileServer() throws IOException {
        super(JAVAC.getStandardFileManager(null, Locale.ROOT, UTF_8));
        fileManager.setLocation(StandardLocation.SOURCE_PATH, List.of());
    }

    public static void main(String[] args) throws IOException {
        CompileServer server = new CompileServer();
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String request; (request = requests.readLine()) != null; ) {
            server.answer(request.split(" ", -1));
            System.out.println("done");
            System.out.flush();
        }
    }

    private void answer(String[] request) throws IOException {
        String library = decode(request[0]);
        fileManager.setLocation(
                StandardLocation.CLASS_PATH,
                library.isEmpty() ? List.of() : List.of(new File(library)));

        List<Source> sources = new ArrayList<>();
        Set<String> names = new HashSet<>();
        int count = request.length / 2;
        for (int i = 0; i < count; i++) {
            sources.add(new Source(i, decode(request[1 + i]), decode(request[1 + count + i]), names));
        }
        sources.removeIf(Source::declaresModule);
        if (!sources.isEmpty()) {
            compile(sources, library.isEmpty() ? OPTIONS : OPTIONS_FOR_COPIES);
        }
    }

    private void compile(List<Source> sources, List<String> options) {
        errors = 0;
        StringWriter log = new StringWriter();
        JavaCompiler.CompilationTask task =
                JAVAC.getTask(log, this, this::report, options, null, sources);
        task.setLocale(Locale.ROOT);
        if (!task.call() && errors == 0) {
            // javac catches its own failures, and only logs them.
            String failure = log.toString();
            if (failure.contains("OutOfMemoryError") || failure.contains("StackOverflowError")) {
                throw new OutOfMemoryError();
            }
            throw new IllegalStateException(failure);
        }
    }

    private void report(Diagnostic<? extends JavaFileObject> diagnostic) {
        if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
            errors++;
            int index = diagnostic.getSource() instanceof Source source ? source.index : -1;
            long line = Math.max(0, diagnostic.getLineNumber());
            String message = encode(diagnostic.getMessage(Locale.ROOT).getBytes(UTF_8));
            String what = diagnostic.getCode() + " " + message;
            System.out.println("error " + index + " " + line + " " + what + " " + place(diagnostic));
        }
    }

    private static String place(Diagnostic<? extends JavaFileObject> diagnostic) {
        if (!(diagnostic.getSource() instanceof Source source)) {
            return "0 0 0";
        }
        return source.codePointsBefore(diagnostic.getPosition())
                + " " + source.codePointsBefore(diagnostic.getStartPosition())
                + " " + source.codePointsBefore(diagnostic.getEndPosition());
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
            Location location, String name, JavaFileObject.Kind kind, FileObject origin) {
        String heading = "class " + ((Source) origin).index + " " + encode(name.getBytes(UTF_8));
        return new SimpleJavaFileObject(URI.create("class:/output"), kind) {
            @Override
            public OutputStream openOutputStream() {
                return new ByteArrayOutputStream() {
                    @Override
                    public void close() {
                        System.out.println(heading + " " + encode(toByteArray()));
                    }
                };
            }
        };
    }

    private static String encode(byte[] data) {
        return Base64.getEncoder().encodeToString(data);
    }

    private static String decode(String text) {
        return new String(Base64.getDecoder().decode(text), UTF_8);
    }
}
