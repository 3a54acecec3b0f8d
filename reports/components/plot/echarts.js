// The parts of ECharts that Plot draws with, in a chunk that loads after the page's text.
import { BarChart, LineChart, ScatterChart } from 'echarts/charts';
import { GridComponent, MarkAreaComponent, TooltipComponent } from 'echarts/components';
import { use } from 'echarts/core';
import { LabelLayout } from 'echarts/features';
import { SVGRenderer } from 'echarts/renderers';

use([BarChart, LineChart, ScatterChart, LabelLayout, SVGRenderer]);
use([GridComponent, MarkAreaComponent, TooltipComponent]);

export { init } from 'echarts/core';
