import codes from 'cldr-core/supplemental/codeMappings.json';
import currencies from 'cldr-core/supplemental/currencyData.json';
import names from 'cldr-localenames-full/main/en/territories.json';
import { numberColumn, textColumn, type Table } from '../table.js';

interface CurrencyUse {
  _from?: string;
  _to?: string;
  _tender?: string;
}

const territoryNames: Record<string, string | undefined> =
  names.main.en.localeDisplayNames.territories;
const territoryCodes: Record<string, object | undefined> = codes.supplemental.codeMappings;
const currencyUses = currencies.supplemental.currencyData.region as Record<
  string,
  object[] | undefined
>;

/** Where one of CLDR's other names reads better in a sentence than its main one. */
const preferredForms: Record<string, string | undefined> = {
  CD: 'variant',
  CG: 'variant',
  HK: 'short',
  MM: 'short',
  MO: 'short',
};

/** Names that people type and that neither CLDR nor the World Bank lists. */
const everydayNames: Record<string, string[] | undefined> = {
  AE: ['UAE'],
  CD: ['DRC', 'DR Congo', 'Democratic Republic of the Congo', 'Congo'],
  CF: ['CAR'],
  CG: ['Republic of the Congo', 'Congo'],
  GB: ['Britain', 'Great Britain'],
  KR: ['Republic of Korea'],
  MK: ['Macedonia'],
  MM: ['Burma'],
  MO: ['Macau'],
  NL: ['Holland'],
  PS: ['Gaza', 'West Bank'],
  US: ['United States of America', 'America'],
};

/** The World Bank's three-letter code. */
function bankCode(territory: string): string {
  if (territory === 'XK') return 'XKX';
  return (territoryCodes[territory] as { _alpha3?: string } | undefined)?._alpha3 ?? '';
}

function otherNames(territory: string): string[] {
  const forms = ['', '-alt-short', '-alt-variant'].map(
    (form) => territoryNames[territory + form] ?? '',
  );
  return [territory, ...forms, ...(everydayNames[territory] ?? [])];
}

/** The currency in use. Where there are several, the territory's own. */
function currencyOf(territory: string): { code: string; since: number } {
  const inUse = (currencyUses[territory] ?? [])
    .flatMap((entry) => Object.entries(entry as Record<string, CurrencyUse>))
    .filter(([, use]) => !use._to && use._tender !== 'false');
  const [code = '', use] = inUse.find(([name]) => name.startsWith(territory)) ?? inUse[0] ?? [];
  return { code, since: Number.parseInt(use?._from ?? '') };
}

/** Names and currencies from Unicode's CLDR. */
export function territoryTable(): Table {
  const territories = Object.keys(territoryNames).filter((key) => /^[A-Z]{2}$/.test(key));
  const nameOf = (territory: string): string => {
    const form = preferredForms[territory];
    return (territoryNames[form ? `${territory}-alt-${form}` : territory] ?? '').replace(
      ' & ',
      ' and ',
    );
  };
  return {
    name: 'territories',
    columns: [
      textColumn('country_code', territories.map(bankCode)),
      textColumn('name', territories.map(nameOf)),
      textColumn(
        'aliases',
        territories.map((territory) => otherNames(territory).join('|')),
      ),
      textColumn(
        'currency',
        territories.map((territory) => currencyOf(territory).code),
      ),
      numberColumn(
        'currency_since',
        territories.map((territory) => currencyOf(territory).since),
      ),
    ],
  };
}
