package abgrade.probe.standins;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.InputStreamReader;
import java.nio.charset.Charset;

/** Stands in for FileReader. */
public class MemoryReader extends InputStreamReader {
    public MemoryReader(String name) throws FileNotFoundException {
        super(new MemoryInput(name));
    }

    public MemoryReader(File file) throws FileNotFoundException {
        super(new MemoryInput(file));
    }

    public MemoryReader(String name, Charset charset) throws FileNotFoundException {
        super(new MemoryInput(name), charset);
    }

    public MemoryReader(File file, Charset charset) throws FileNotFoundException {
        super(new MemoryInput(file), charset);
    }
}
