import { item, printedLabel } from '@presshaus/shared/features/accounting/master-data/articles';
import { customer } from '@presshaus/shared/features/accounting/master-data/customer';
import { factor } from '@presshaus/shared/features/accounting/master-data/factor';
import { masterDataFields } from '@presshaus/shared/features/accounting/master-data/labels';
import { vendor, vendorOrder } from '@presshaus/shared/features/accounting/master-data/vendor';
import type { AnyEntity } from '@presshaus/shared/kernel/entity';
import { IconAddressBook, IconPackageImport, IconTag } from '@tabler/icons-react';
import type { ComponentType } from 'react';
import { EditorRoute } from '../../../kit/editor/editor-route';
import type { Feature, Screen } from '../../../kit/feature';
import { groupLabels } from '../../labels';
import { paths } from '../../paths';
import { CopyOfItem, CopyOfLabel, ItemEditor, ItemList, LabelEditor, LabelList } from './articles';
import { CustomerEditor } from './customer-editor';
import { AddressList, ContactList, CustomerList } from './customer-lists';
import { FactorEditor, FactorList } from './factors';
import { kindLabels, labels } from './labels';
import { ToOwnerOfPart } from './owner-of-part';
import { VendorOrderEditor } from './vendor-order-editor';
import { VendorEditor, VendorList, VendorOrderList } from './vendors';

function editorAt(entity: AnyEntity, Editor: ComponentType<{ id: string | undefined }>, ...at: string[]): Screen[] {
  const component: Screen['component'] = () => <EditorRoute entity={entity}>{(id) => <Editor id={id} />}</EditorRoute>;
  return at.map((path) => ({ path: `accounting/${path}`, component, needs: entity }));
}

const screenAt = (path: string, component: Screen['component'], menu?: Screen['menu']): Screen => ({
  path: `accounting/${path}`,
  component,
  needs: customer,
  menu,
});

export const masterDataFeature: Feature = {
  group: groupLabels.masterData,
  screens: [
    screenAt('masterdata/browse', CustomerList, {
      label: kindLabels.customer.list,
      icon: IconAddressBook,
      also: /^\/accounting\/masterdata\//,
    }),
    screenAt('masterdata/address/browse', AddressList, { label: labels.addresses, icon: IconAddressBook }),
    screenAt('masterdata/contact/browse', ContactList, { label: masterDataFields.contacts, icon: IconAddressBook }),
    ...editorAt(customer, CustomerEditor, 'masterdata/add', 'masterdata/:type/edit/:id?'),
    screenAt('masterdata/address/edit/:id', ToOwnerOfPart),
    screenAt('masterdata/contact/edit/:id', ToOwnerOfPart),

    screenAt('item/browse', ItemList, {
      label: kindLabels.item.list,
      icon: IconTag,
      also: /^\/accounting\/(item|label|factor)\//,
    }),
    ...editorAt(item, ItemEditor, 'item/create', 'item/edit/:id'),
    screenAt('item/copy/:source', CopyOfItem),
    screenAt('label/browse', LabelList, { label: kindLabels.label.list, icon: IconTag }),
    ...editorAt(printedLabel, LabelEditor, 'label/create', 'label/edit/:id'),
    screenAt('label/copy/:source', CopyOfLabel),
    screenAt('factor/browse', FactorList, { label: kindLabels.factor.list, icon: IconTag }),
    ...editorAt(factor, FactorEditor, 'factor/edit/:id?'),

    screenAt('vendor_order/browse', VendorOrderList, {
      label: kindLabels.vendor_order.list,
      icon: IconPackageImport,
      also: /^\/accounting\/vendor/,
    }),
    ...editorAt(vendorOrder, VendorOrderEditor, 'vendor_order/add', 'vendor_order/edit/:id?'),
    screenAt('vendor/browse', VendorList, { label: kindLabels.vendor.list, icon: IconPackageImport }),
    ...editorAt(vendor, VendorEditor, 'vendor/add', 'vendor/edit/:id?'),
  ],
  records: [
    { entity: customer, path: paths.customer },
    ...[item, printedLabel, factor, vendor, vendorOrder].map((entity) => ({
      entity,
      path: (id: string) => paths.masterRecord(entity.type, id),
    })),
  ],
};
