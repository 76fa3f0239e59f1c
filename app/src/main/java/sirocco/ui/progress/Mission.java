package sirocco.ui.progress;

import sirocco.core.session.MatchOptions;
import sirocco.ui.course.Course;
import sirocco.ui.tour.DailyTown;
import sirocco.ui.tour.TourStop;

/** A solo match that the game sets, and whose outcome the career keeps. */
public sealed interface Mission {
    MatchOptions match();

    record OnTour(TourStop stop) implements Mission {
        @Override
        public MatchOptions match() {
            return stop.match();
        }
    }

    record Daily(DailyTown town) implements Mission {
        @Override
        public MatchOptions match() {
            return town.match();
        }
    }

    record Training() implements Mission {
        @Override
        public MatchOptions match() {
            return Course.BUILT_IN.match();
        }
    }
}
