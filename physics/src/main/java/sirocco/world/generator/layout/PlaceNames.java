package sirocco.world.generator.layout;

import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import sirocco.world.generator.recipe.Dice;
import sirocco.world.generator.recipe.PlaceKind;
import sirocco.world.generator.recipe.TownStyle;

/** Names a town's places, no two alike. */
public final class PlaceNames {
    private final TownStyle style;
    private final Dice dice;
    private final List<String> firstWords;
    private final List<String> houses;
    private final NavigableSet<String> given = new TreeSet<>();
    private int nextWord;
    private int nextHouse;

    PlaceNames(TownStyle style, Dice dice) {
        this.style = style;
        this.dice = dice;
        firstWords = dice.shuffled(style.names());
        houses = dice.shuffled(style.buildings().houseNames());
    }

    /** @param hasTwin whether there is a second one, which needs a name of its own */
    Clearing.Locality locality(PlaceKind kind, boolean hasTwin) {
        TownStyle.Places places = style.places(kind);
        String name = endingIn(places.names());
        return new Clearing.Locality(kind, name, hasTwin ? endingIn(places.names()) : name, dice.pick(places.paving()));
    }

    public String house() {
        return unique(houses.get(nextHouse++ % houses.size()));
    }

    public String shed() {
        return endingIn(style.buildings().shedNames());
    }

    private String endingIn(List<String> lastWords) {
        String last = dice.pick(lastWords);
        String name = "";
        for (int tries = 0; tries < firstWords.size() && (name.isEmpty() || given.contains(name)); tries++) {
            name = firstWords.get(nextWord++ % firstWords.size()) + " " + last;
        }
        return unique(name);
    }

    private String unique(String wanted) {
        String name = wanted;
        for (int number = 2; !given.add(name); number++) {
            name = wanted + " " + number;
        }
        return name;
    }
}
