package sirocco.ui.maps;

import java.util.List;
import java.util.stream.Stream;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.settings.Settings;

/** The maps that the player has starred, newest first. They are kept in the settings. */
public final class Favourites {
    private final Settings settings;
    private List<String> ids = List.of();
    private List<MapChoice> maps = List.of();

    public Favourites(Settings settings) {
        this.settings = settings;
    }

    public List<MapChoice> all() {
        List<String> saved = settings.get(SettingCatalogue.FAVOURITES);
        if (!saved.equals(ids)) {
            ids = saved;
            maps = saved.stream().map(MapChoice::of).distinct().toList();
        }
        return maps;
    }

    public boolean has(MapChoice map) {
        return all().contains(map);
    }

    public void toggle(MapChoice map) {
        Stream<String> others = settings.get(SettingCatalogue.FAVOURITES).stream()
                .filter(id -> !MapChoice.of(id).equals(map));
        settings.set(
                SettingCatalogue.FAVOURITES, (has(map) ? others : Stream.concat(Stream.of(map.id()), others)).toList());
    }
}
