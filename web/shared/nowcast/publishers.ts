export interface Publisher {
  name: string;
  gives: string;
  link: string;
  terms: string;
}

export const publishers: Publisher[] = [
  {
    name: 'World Bank, Poverty and Inequality Platform',
    gives: 'Survey summaries, growth, population and purchasing power parities',
    link: 'https://pip.worldbank.org/',
    terms: 'CC BY 4.0',
  },
  {
    name: 'World Bank, World Development Indicators',
    gives: 'Earlier growth, prices, income groups and the model’s inputs',
    link: 'https://data.worldbank.org/',
    terms: 'CC BY 4.0',
  },
  {
    name: 'International Monetary Fund, World Economic Outlook database',
    gives: 'Forecasts of growth and prices, and the errors of past forecasts',
    link: 'https://data.imf.org/en/datasets/IMF.RES:WEO',
    terms:
      'The IMF’s own terms (imf.org/en/About/copyright-and-terms), which pass on to you. Commercial reuse needs its permission',
  },
  {
    name: 'United Nations, World Population Prospects 2024',
    gives: 'Population growth',
    link: 'https://population.un.org/wpp',
    terms: 'CC BY 3.0 IGO',
  },
];
