//! Given: a chart of how a win rate settles as the rounds add up.

use crate::{Plan, Tally};

/// However long the simulation is, the chart keeps no more points than this.
const POINTS: u64 = 200;
const LEFT: f64 = 70.0;
const RIGHT: f64 = 620.0;
const TOP: f64 = 50.0;
const BOTTOM: f64 = 310.0;

/// Collects blocks in any order, and draws them in the order of their numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Curve {
    blocks_a_point: u64,
    points: Vec<Tally>,
}

impl Curve {
    /// A chart with nothing in it yet.
    pub fn new(plan: Plan) -> Self {
        let blocks_a_point = plan.blocks().div_ceil(POINTS).max(1);
        let points = vec![Tally::default(); plan.blocks().div_ceil(blocks_a_point) as usize];
        Self {
            blocks_a_point,
            points,
        }
    }

    /// Adds one of the plan's blocks.
    pub fn record(&mut self, block: u64, tally: Tally) {
        if let Some(point) = self.points.get_mut((block / self.blocks_a_point) as usize) {
            *point += tally;
        }
    }

    /// The SVG text of the chart: the rate so far, in a band that is one margin wide on each side.
    pub fn svg(&self, name: &str) -> String {
        let mut all = Tally::default();
        let add = |&point| {
            all += point;
            all
        };
        let so_far: Vec<Tally> = self
            .points
            .iter()
            .map(add)
            .filter(|tally| tally.rounds > 0)
            .collect();
        let (middle, reach) = (all.rate(), (5.0 * all.margin()).max(1e-5));
        let x = |rounds: u64| LEFT + (RIGHT - LEFT) * rounds as f64 / all.rounds as f64;
        let y = |rate: f64| {
            ((TOP + BOTTOM) / 2.0 - (rate - middle) / reach * (BOTTOM - TOP) / 2.0)
                .clamp(TOP, BOTTOM)
        };
        let line = |margins: f64| {
            let point = |tally: &Tally| {
                format!(
                    "{:.1},{:.1}",
                    x(tally.rounds),
                    y(tally.rate() + margins * tally.margin())
                )
            };
            so_far.iter().map(point).collect::<Vec<_>>()
        };
        let band: Vec<_> = line(1.0)
            .into_iter()
            .chain(line(-1.0).into_iter().rev())
            .collect();

        let mut axes = String::new();
        for step in 0..=4 {
            let rate = middle + reach * (step as f64 / 2.0 - 1.0);
            let rounds = (u128::from(all.rounds) * step / 4) as u64;
            axes += &format!(
                "<path d=\"M{LEFT} {y:.1}H{RIGHT}\" stroke=\"#d8d2c4\"/>\
                 <text x=\"62\" y=\"{y:.1}\" dy=\"4\" text-anchor=\"end\">{:.2}%</text>\
                 <text x=\"{:.1}\" y=\"330\" text-anchor=\"middle\">{rounds}</text>\n",
                100.0 * rate,
                x(rounds),
                y = y(rate),
            );
        }
        let title = format!(
            "{} wins {all}",
            name.replace('&', "&amp;").replace('<', "&lt;")
        );
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 670 365\" role=\"img\" \
             font-family=\"sans-serif\" font-size=\"13\" fill=\"#25221c\">\n<title>{title}</title>\n\
             <rect width=\"670\" height=\"365\" fill=\"#fffdf8\"/>\n\
             <text x=\"{LEFT}\" y=\"30\" font-size=\"17\" font-weight=\"bold\">{title}</text>\n{axes}\
             <text x=\"345\" y=\"353\" text-anchor=\"middle\">Rounds played. The band is the 95% confidence interval.</text>\n\
             <polygon points=\"{}\" fill=\"#2b7bba\" opacity=\".2\"/>\n\
             <polyline points=\"{}\" fill=\"none\" stroke=\"#17598c\" stroke-width=\"2\"/>\n\
             <circle cx=\"{RIGHT}\" cy=\"{}\" r=\"4\" fill=\"#17598c\"/>\n</svg>\n",
            band.join(" "),
            line(0.0).join(" "),
            y(middle),
        )
    }
}
