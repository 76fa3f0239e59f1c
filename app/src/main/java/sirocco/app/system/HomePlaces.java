package sirocco.app.system;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Where a system keeps a program's data, and where release 0.1.0 could put it by mistake.
 *
 * @param userHome Java's {@code user.home}, which is {@code ?} for a user whom the system has no record of
 * @param startFolders the folders that the game is likely to have been started from
 */
record HomePlaces(OperatingSystem system, Map<String, String> environment, Path userHome, List<Path> startFolders) {
    private static final Path UNDER_APP_DATA = Path.of("Sirocco", "data");
    private static final Path SHARE = Path.of(".local", "share");
    private static final String UNIX_NAME = "sirocco";

    /** A double click starts the game in its jar's folder. */
    static HomePlaces current() {
        Path working = Path.of("").toAbsolutePath();
        String jar = System.getProperty("java.class.path", "").split(File.pathSeparator, -1)[0];
        return new HomePlaces(
                OperatingSystem.current(),
                System.getenv(),
                Path.of(System.getProperty("user.home")),
                List.of(working, working.resolve(jar).resolveSibling("")));
    }

    Path usual() {
        Path user = userHome.isAbsolute() ? userHome : variable("HOME").orElse(userHome);
        return switch (system) {
            case WINDOWS ->
                variable("APPDATA")
                        .orElse(user.resolve("AppData").resolve("Roaming"))
                        .resolve(UNDER_APP_DATA);
            case MAC_OS -> user.resolve("Library/Application Support/Sirocco");
            case UNIX -> variable("XDG_DATA_HOME").orElse(user.resolve(SHARE)).resolve(UNIX_NAME);
        };
    }

    /** Those of the wrong places that exist. */
    List<Path> strays() {
        List<Path> places = new ArrayList<>();
        for (Path folder : startFolders) {
            if (system == OperatingSystem.WINDOWS) {
                places.addAll(namedByPowerShell(folder));
            } else if (system == OperatingSystem.UNIX) {
                // Either can be relative, and was then taken from the working folder.
                String data = environment.getOrDefault("XDG_DATA_HOME", "");
                Path chosen = data.isEmpty() ? userHome.resolve(SHARE) : Path.of(data);
                places.add(folder.resolve(chosen).resolve(UNIX_NAME));
            }
        }
        if (system == OperatingSystem.WINDOWS) {
            // Where PowerShell could not be started at all.
            places.add(userHome.resolve(".sirocco"));
        }
        return places.stream()
                .filter(place -> Files.isDirectory(place) && !place.equals(usual().toAbsolutePath()))
                .distinct()
                .toList();
    }

    /** PowerShell was asked for the folder, and its silence or its banner was taken for the answer. */
    private static List<Path> namedByPowerShell(Path folder) {
        List<Path> places = new ArrayList<>();
        try (DirectoryStream<Path> answers = Files.newDirectoryStream(folder, "{null,*PowerShell*}")) {
            answers.forEach(answer -> places.add(answer.resolve(UNDER_APP_DATA)));
        } catch (IOException | DirectoryIteratorException unreadable) {
            return List.of();
        }
        return places;
    }

    /** A relative path in one of these variables is to be ignored. */
    private Optional<Path> variable(String name) {
        return environment.entrySet().stream()
                .filter(entry -> system == OperatingSystem.WINDOWS
                        ? entry.getKey().equalsIgnoreCase(name)
                        : entry.getKey().equals(name))
                .map(entry -> Path.of(entry.getValue()))
                .filter(Path::isAbsolute)
                .findFirst();
    }
}
