import { issueDocument } from './features/accounting/commands';
import { documentFlag, settleFlag } from './features/accounting/document-flag';
import { changeDocumentState, documentEvent } from './features/accounting/document-event';
import { dossier } from './features/accounting/dossier';
import { letterheadLogo } from './features/accounting/letterhead-logo';
import { item, printedLabel } from './features/accounting/master-data/articles';
import { customer } from './features/accounting/master-data/customer';
import { factor } from './features/accounting/master-data/factor';
import { draft } from './features/accounting/draft';
import { issuedDocument } from './features/accounting/issued-document';
import { grantSeries, closeSeries, numberSeries } from './features/accounting/number-series';
import { catalogCommands, catalogEntities } from './features/catalog/declarations';
import { stockCommands, stockEntities } from './features/catalog/stock/declarations';
import { component } from './features/content/component';
import { entry } from './features/content/entry';
import { event } from './features/content/event';
import { livePage, page, pageRevision, publishPage, withdrawPage } from './features/content/page';
import { person } from './features/content/person';
import { place } from './features/content/place';
import { siteSettings } from './features/content/site-settings';
import { formSettings } from './features/messages/form-settings';
import { replyToMessage, visitorMessage } from './features/messages/visitor-message';
import { fileCommands, fileEntities } from './features/files/declarations';
import { mailTemplate, sendDocument } from './features/accounting/mail/mail-template';
import { documentNotification } from './features/accounting/mail/notification';
import { mail, sendTestMail } from './features/messages/mail';
import { runningNumber } from './features/accounting/master-data/running-number';
import { goodsReceipt, sendVendorOrder, vendor, vendorOrder } from './features/accounting/master-data/vendor';
import { setAccess, user } from './features/identity/user';
import { commandRun } from './offline/command-run';
import { closeConflict, editConflict } from './offline/conflict';
import { device, renameDevice, revokeDevice } from './offline/device';
import { quarantinedWork, reviewQuarantined } from './offline/quarantine';
import { productionCommands, productionEntities } from './features/production/declarations';
import { salesCommands, salesEntities } from './features/sales/declarations';
import { config } from './features/settings/config';
import { Registry } from './kernel/registry';

export const registry = new Registry(
  [
    config,
    user,
    device,
    editConflict,
    commandRun,
    quarantinedWork,
    ...fileEntities,
    mail,
    mailTemplate,
    documentNotification,
    ...catalogEntities,
    ...stockEntities,
    ...salesEntities,
    draft,
    issuedDocument,
    numberSeries,
    documentFlag,
    documentEvent,
    dossier,
    letterheadLogo,
    customer,
    item,
    printedLabel,
    factor,
    vendor,
    vendorOrder,
    goodsReceipt,
    runningNumber,
    ...productionEntities,
    siteSettings,
    page,
    livePage,
    pageRevision,
    component,
    entry,
    event,
    person,
    place,
    formSettings,
    visitorMessage,
  ],
  [
    setAccess,
    renameDevice,
    revokeDevice,
    closeConflict,
    reviewQuarantined,
    ...catalogCommands,
    ...stockCommands,
    ...salesCommands,
    issueDocument,
    grantSeries,
    closeSeries,
    settleFlag,
    sendDocument,
    sendTestMail,
    sendVendorOrder,
    changeDocumentState,
    ...fileCommands,
    ...productionCommands,
    publishPage,
    withdrawPage,
    replyToMessage,
  ],
);
