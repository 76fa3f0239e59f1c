package sirocco.core.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;

/** A failure that is not a bug. Its message names the cause and the remedy, and is shown without a stack trace. */
public class UserError extends RuntimeException {
    static final String IS_A_FOLDER = "it is a folder";

    public UserError(String message) {
        super(message);
    }

    public UserError(String message, Throwable cause) {
        super(message, cause);
    }

    /** For a file that could not be used: {@code cannot("write", path, failure)}. */
    public static UserError cannot(String verb, Path path, IOException failure) {
        return new UserError("Cannot " + verb + " " + path + ": " + explain(failure), failure);
    }

    private static String explain(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder. Check the path.";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied. Change its permissions, or choose another place.";
        }
        if (failure instanceof FileAlreadyExistsException inTheWay) {
            return inTheWay.getFile() + " is a file where a folder is needed. Choose another place.";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        if (IS_A_FOLDER.equals(reason) || "Is a directory".equals(reason)) {
            return IS_A_FOLDER + ". Name a file.";
        }
        return Objects.requireNonNullElse(reason, "the system refused") + ". Check the path and the free space.";
    }
}
